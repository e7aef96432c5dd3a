## A server's settings, quiet mode, and people who are muted.

not-in-this-channel = This server's admins keep me to other channels.
muted = While you are muted or timed out in the group, you can't bluff or bring a written forfeit.
