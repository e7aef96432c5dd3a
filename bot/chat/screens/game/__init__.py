"""The screens of a game that has started, each made from a `ViewContext`."""
