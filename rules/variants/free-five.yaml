format: 1
variant: free-five
variant_of: parcheesi
about: In Parcheesi, entering is one move among the others, and no duty.
source: the Parcheesi collection that ships with Racket
requires:
  dice: 2
  reason: It lifts Parcheesi's duty to enter.

remove: [must-enter]
