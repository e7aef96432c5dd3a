"""What every command is given and returns, and the lookups and checks that commands share."""
