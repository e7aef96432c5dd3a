## A server's settings, quiet mode, and people who are muted.

not-in-this-channel = Gli admin di questo server mi fanno giocare solo in altri canali.
muted = Finché nel gruppo non puoi scrivere, non puoi nemmeno bluffare o proporre una penitenza scritta.
