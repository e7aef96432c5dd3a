"""What games cost in CPU, memory, requests and visits."""
