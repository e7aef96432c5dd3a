"""Seasons of points, for a group, a server, or people who play together by invite."""
