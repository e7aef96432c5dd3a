"""What an operator sees: settings, logs, metrics, health checks and leases."""
