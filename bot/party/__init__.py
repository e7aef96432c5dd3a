"""A party: the people who stay together from one table to the next."""
