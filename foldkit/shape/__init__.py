"""Fold the Shape: fold a sheet into an outline in the fewest folds.

mat         the gridded square on which the sheet lies; both diagonals cut each square into four triangles
shape       a set of triangles: the paper as it lies, or an outline to be matched
crossing    a point where grid lines meet, as (x, y) from the top left
fold        a crease and the part that moves over it; that part of the paper is the flap
route       a sequence of folds from the flat sheet; a solution is a shortest one
twins       a shape's images under the mat's eight symmetries
silhouette  what is left of a shape when its place and its facing are forgotten; look-alikes share one
pool        all the outlines of a level
"""
