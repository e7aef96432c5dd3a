"""What an operator sees: logs, metrics, health checks, `tappo doctor`, retries and leases."""
