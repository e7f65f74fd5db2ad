"""The cast from head to foot, as jointed shadow puppets.

The traveller and the stranger each have a module with a `figure(pose)` function and a few ready poses:

    walker = traveller.figure(traveller.WALK).placed(640, 660, 0.7, flip=True)
    walker.paint(frame, rim=(2, -1))

Near the camera the joints would show, so a card draws its own contour and `lit` sets it against the light.

Figures face right, with the hip over x = 0 and the lowest point on y = 0. All share one unit of about 2 mm: the
stranger is 870 tall and the traveller 785.
"""
