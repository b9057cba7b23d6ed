"""Fold the Shape: fold a sheet into an outline in the fewest folds.

These words have one meaning throughout the code.

mat         The gridded square on which the sheet lies. Both diagonals cut each of its squares into four triangles.
shape       A set of triangles: the paper as it lies, or an outline to be matched.
size        The number of triangles in a shape. Its area is in squares, and so is a quarter of that.
box         The rectangle of grid lines that just encloses a shape.
crossing    A point where grid lines meet, as (x, y) from the top left.
fold        A crease, and the part that moves over it. That part of the paper is the flap.
move        A fold as a player writes it, such as "left e".
route       A sequence of folds from the flat sheet. A solution is a shortest route.
twins       The images of a shape under the mat's eight symmetries.
facing      A shape without its place on the mat, but still turned one way.
silhouette  A shape without its place or its facing. Shapes with the same silhouette are look-alikes.
pool        All the outlines of a level.
claim       What a file says about a puzzle, which may be false until it is proved.
"""
