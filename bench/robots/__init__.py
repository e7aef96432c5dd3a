"""The players of the measures, and what they write down."""
