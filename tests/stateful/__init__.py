"""A GM, two players and a projector take random actions over HTTP, and nothing may go wrong.

    pytest tests/stateful                                         # seeded and quick
    python -m tests.stateful --actions 100000 --seed 1 --jobs 2   # a long run
    python -m tests.stateful --replay FILE [--shrink]             # one of its failures

Hypothesis (`machine`) draws the steps of a `playthrough`. A step is an action's name and a seed,
which decides its arguments, its dice and the pages read after it. To add an action, see `actions`.

What is checked, and when:

- Every reply and page: it is no 500, logs no ERROR, and has no "entry that cannot be shown".
- Every reply and page that a player or the projector gets: it holds no planted secret (`leaks`).
- Every page: the dice drawn beside a Cliché are those that it holds (`ledger`).
- After every action: the rows are what they were before, with the new entries' changes applied,
  so a refusal changes nothing (`ledger`); and they make sense together (`truths`).
- After every accepted action one page is read, drawn from all of every role's (`pages`), half the
  time a play screen. After every `SWEEP` accepted actions, and at the end, all four play
  screens are read. At the end, so are the GM's and a player's whole log, and a player's search.

Streams are not opened: they send the panels and entries that these pages hold. A playthrough is one
transaction that is rolled back, so nothing here races, and nothing waiting for a commit is run.
"""
