"""The cards and tokens, as plain shapes. A chat paints them, and the page draws them as SVG."""
