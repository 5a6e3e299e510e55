"""Finding the board and the cells of a trace, from the way in which its code indexes a grid."""
