"""The languages, each game's words, safe names and the fixed symbols."""
