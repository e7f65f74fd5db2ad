"""The keeper's head in outline, facing right with the ear at the origin."""

from art.film import blob

# A beard that juts clear of the chest, since nothing inside the outline can draw it.
PROFILE = blob(
    "-84,-40! 84,-48! 86,-24 84,-8 98,8 116,26 114,40 100,45! 116,54 122,68! 100,74! 124,88 138,116 142,146! "
    "128,140! 122,164! 104,152! 88,166! 60,150 20,150! -60,130! -62,76! -82,58 -92,16"
) + blob(
    "-92,-22! -92,-62! -116,-82 -104,-104 -20,-120 70,-134 112,-124 108,-100 86,-78! 88,-58! 116,-48 146,-28! "
    "100,-32 40,-34!"
)
