"""What people type or press. Each file is named after its commands or buttons."""
