"""What one viewer should know now, as plain values with no markup.

Each sentence that both a chat and the page show is chosen here. They only lay it out.

A *call* is made with the set, and a *bluff* imitates one. A *cry* is either of them, where the
viewer must not be told which. Its *word* is what was shouted.
"""
