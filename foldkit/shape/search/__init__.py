"""This package finds the shortest routes to an outline, and says how hard they are to find.

The modules build on each other in this order.

facings     turns and mirrors a shape within its own box.
places      turns and mirrors whole sets of places on the mat.
catalogue   numbers the silhouettes, and works out what each fold of one makes.
atlas       searches breadth first from the flat sheet, and keeps what it found for the life of the process.
table       is one search's view of the atlas. It can also look one or two folds beyond its last layer.
forerunners recognises the papers that are one fold short of some outlines, which makes that second look cheap.
tracing     follows the table back from an outline to the flat sheet, and gives its `routes`.
solver      deepens a table until it has decided a set of outlines.

`pruned` is a separate small search from paper that is already folded, `grades` rates routes, and `nearest` finds the
foldable outlines that are most like a sketch.
"""
