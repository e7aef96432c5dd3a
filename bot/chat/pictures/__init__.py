"""Hands, photo finishes and standings as PNG pictures."""
