"""Takes each event from an adapter to the function that answers it, and sends the reply."""
