"""The processes, servers and networks that a measure runs between."""
