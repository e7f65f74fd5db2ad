"""The cast from head to foot, as jointed shadow puppets.

Each character has a module with a `figure(pose)` function and a few ready poses:

    walker = traveller.figure(traveller.WALK).placed(640, 660, 0.7, flip=True)
    walker.paint(frame, rim=(2, -1))

Near the camera the joints would show, so a card draws its own contour and `lit` sets it against the light.

Figures face right, with the hip over x = 0 and the lowest point on y = 0. All share one unit of about 2 mm: the
stranger is 870 tall, the traveller 785, the keeper 690, the child 570 and the dog 300.
"""
