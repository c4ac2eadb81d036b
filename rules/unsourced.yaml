# Editions that exist, but whose rules pegproof has no source for. Asked for one, it says so.
format: 1
unsourced:
  a5064:
    title: Trouble A5064 "Power Up" or its teaching playbook
    names: [A5064, Power Up]
  grab-and-go:
    title: Trouble Grab & Go
    names: [Grab & Go, Grab and Go]
  fire-and-ice:
    title: Sorry! with Fire and Ice
    names: [Fire & Ice, Fire and Ice]
  double-trouble:
    title: Double Trouble, the 1987 game
    names: [Double Trouble]
  frustration:
    title: Frustration
    names: [Frustration]
  headache:
    title: Headache
    names: [Headache]
  kimble:
    title: Kimble
    names: [Kimble]
