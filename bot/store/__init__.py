"""Redis, the only state: its keys, its formats and its atomic steps.

Every key begins with `tappo:`, and the module that writes it sets how long it lives.

    {N}:table:ID, {N}:KIND:ID   a table; a document, such as a party       tables.py
    {N}:wake, {N}:urgent        when each of those next needs attention    tables.py
    {N}:documents               which of those are documents               tables.py
    urgent                      until when some table is urgent            tables.py
    place:, places:, topics:    where in a chat or server the tables are   records.py
    night:                      a chat's game night                        records.py
    where:, leagues:            a person's tables and leagues              records.py
    invite:, notify:            invites; who wants to hear of a lobby      records.py
    settings:, record:          a person's or a chat's, kept for good      records.py
    once:, rate:                handled events, and counts for limits      event_limits.py
    {PLATFORM}:                 send budgets, and what games have reserved budgets.py
    {pulse}:                    heartbeats and outages                     heartbeats.py
    receipt:                    a script's reply, for a retry              receipts.py
    lease:, logins:, turn:      who polls; who may log in next             lease.py, logins.py
    owner:bot, erasures         whose store it is; what is yet to erase    owner.py, erasures.py

The braces are Redis Cluster hash tags, which put a table and its wake time on one node. No other
key can share a table's commit. So an index is written before the table names the person, and may
list a table that they never joined.
"""
