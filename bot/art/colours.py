"""The artwork's colours."""

INK, PAPER, CREAM, SAND = "#20222b", "#fffaf0", "#f6ecd6", "#e6d3a8"
RED, WINE, CORAL, PINK = "#cf2233", "#8f1726", "#ff6b57", "#f3bcc0"
GOLD, STRAW, BRASS, OCHRE = "#f7c23e", "#ffe79a", "#b9770e", "#96600a"
BRONZE, WOOD, SKIN = "#dd9c62", "#a8672f", "#fbd9b5"
GREEN, MOSS, BLUE = "#3c9448", "#26702f", "#2a62b5"
STEEL, SILVER, GREY = "#c5d9ee", "#d5dbe3", "#9a9ca8"
