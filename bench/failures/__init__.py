"""What players lose when the process, the store or a platform fails."""
