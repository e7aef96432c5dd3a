"""What people ask for, from the event that carries it to the reply."""
