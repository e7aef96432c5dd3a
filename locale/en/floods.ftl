too-many-presses = Too fast: I take { $most } presses a second from each person, and ignore the rest.
