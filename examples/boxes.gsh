echo Boxes of even size are joined by double edges:
boxes 10 26 4 2

echo Boxes of odd size, by single ones:
size 5
height 9
print
