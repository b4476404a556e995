* Source:     Pyomo MPS Writer
* Format:     Free MPS
*
NAME set_cover
OBJSENSE
 MIN
ROWS
 N  size
 G  c_l_covered(0)_
 G  c_l_covered(1)_
 G  c_l_covered(2)_
 G  c_l_covered(3)_
 G  c_l_covered(4)_
 G  c_l_covered(5)_
 G  c_l_covered(6)_
 G  c_l_covered(7)_
 G  c_l_covered(8)_
 G  c_l_covered(9)_
 G  c_l_covered(10)_
 G  c_l_covered(11)_
 G  c_l_covered(12)_
 G  c_l_covered(13)_
 G  c_l_covered(14)_
 G  c_l_covered(15)_
COLUMNS
     x(0) size 1
     x(0) c_l_covered(0)_ 1
     x(0) c_l_covered(1)_ 1
     x(0) c_l_covered(2)_ 1
     x(1) size 1
     x(1) c_l_covered(0)_ 1
     x(1) c_l_covered(1)_ 1
     x(1) c_l_covered(3)_ 1
     x(2) size 1
     x(2) c_l_covered(0)_ 1
     x(2) c_l_covered(1)_ 1
     x(2) c_l_covered(2)_ 1
     x(2) c_l_covered(3)_ 1
     x(3) size 1
     x(3) c_l_covered(0)_ 1
     x(3) c_l_covered(1)_ 1
     x(3) c_l_covered(2)_ 1
     x(3) c_l_covered(3)_ 1
     x(4) size 1
     x(4) c_l_covered(0)_ 1
     x(4) c_l_covered(1)_ 1
     x(4) c_l_covered(2)_ 1
     x(4) c_l_covered(3)_ 1
     x(4) c_l_covered(4)_ 1
     x(4) c_l_covered(5)_ 1
     x(4) c_l_covered(12)_ 1
     x(4) c_l_covered(13)_ 1
     x(5) size 1
     x(5) c_l_covered(0)_ 1
     x(5) c_l_covered(1)_ 1
     x(5) c_l_covered(2)_ 1
     x(5) c_l_covered(3)_ 1
     x(5) c_l_covered(4)_ 1
     x(5) c_l_covered(5)_ 1
     x(5) c_l_covered(12)_ 1
     x(5) c_l_covered(13)_ 1
     x(6) size 1
     x(6) c_l_covered(0)_ 1
     x(6) c_l_covered(1)_ 1
     x(6) c_l_covered(2)_ 1
     x(6) c_l_covered(3)_ 1
     x(6) c_l_covered(4)_ 1
     x(6) c_l_covered(5)_ 1
     x(6) c_l_covered(6)_ 1
     x(6) c_l_covered(7)_ 1
     x(6) c_l_covered(14)_ 1
     x(6) c_l_covered(15)_ 1
     x(7) size 1
     x(7) c_l_covered(0)_ 1
     x(7) c_l_covered(1)_ 1
     x(7) c_l_covered(2)_ 1
     x(7) c_l_covered(3)_ 1
     x(7) c_l_covered(4)_ 1
     x(7) c_l_covered(5)_ 1
     x(7) c_l_covered(6)_ 1
     x(7) c_l_covered(7)_ 1
     x(7) c_l_covered(14)_ 1
     x(7) c_l_covered(15)_ 1
     x(8) size 1
     x(8) c_l_covered(8)_ 1
     x(8) c_l_covered(9)_ 1
     x(8) c_l_covered(10)_ 1
     x(9) size 1
     x(9) c_l_covered(8)_ 1
     x(9) c_l_covered(9)_ 1
     x(9) c_l_covered(11)_ 1
     x(10) size 1
     x(10) c_l_covered(8)_ 1
     x(10) c_l_covered(9)_ 1
     x(10) c_l_covered(10)_ 1
     x(10) c_l_covered(11)_ 1
     x(11) size 1
     x(11) c_l_covered(8)_ 1
     x(11) c_l_covered(9)_ 1
     x(11) c_l_covered(10)_ 1
     x(11) c_l_covered(11)_ 1
     x(12) size 1
     x(12) c_l_covered(8)_ 1
     x(12) c_l_covered(9)_ 1
     x(12) c_l_covered(10)_ 1
     x(12) c_l_covered(12)_ 1
     x(12) c_l_covered(13)_ 1
     x(13) size 1
     x(13) c_l_covered(8)_ 1
     x(13) c_l_covered(9)_ 1
     x(13) c_l_covered(10)_ 1
     x(13) c_l_covered(11)_ 1
     x(13) c_l_covered(12)_ 1
     x(13) c_l_covered(13)_ 1
     x(14) size 1
     x(14) c_l_covered(10)_ 1
     x(14) c_l_covered(11)_ 1
     x(14) c_l_covered(12)_ 1
     x(14) c_l_covered(13)_ 1
     x(14) c_l_covered(14)_ 1
     x(14) c_l_covered(15)_ 1
     x(15) size 1
     x(15) c_l_covered(10)_ 1
     x(15) c_l_covered(11)_ 1
     x(15) c_l_covered(12)_ 1
     x(15) c_l_covered(13)_ 1
     x(15) c_l_covered(14)_ 1
     x(15) c_l_covered(15)_ 1
RHS
     RHS c_l_covered(0)_ 1
     RHS c_l_covered(1)_ 1
     RHS c_l_covered(2)_ 1
     RHS c_l_covered(3)_ 1
     RHS c_l_covered(4)_ 1
     RHS c_l_covered(5)_ 1
     RHS c_l_covered(6)_ 1
     RHS c_l_covered(7)_ 1
     RHS c_l_covered(8)_ 1
     RHS c_l_covered(9)_ 1
     RHS c_l_covered(10)_ 1
     RHS c_l_covered(11)_ 1
     RHS c_l_covered(12)_ 1
     RHS c_l_covered(13)_ 1
     RHS c_l_covered(14)_ 1
     RHS c_l_covered(15)_ 1
BOUNDS
 BV BOUND x(0)
 BV BOUND x(1)
 BV BOUND x(2)
 BV BOUND x(3)
 BV BOUND x(4)
 BV BOUND x(5)
 BV BOUND x(6)
 BV BOUND x(7)
 BV BOUND x(8)
 BV BOUND x(9)
 BV BOUND x(10)
 BV BOUND x(11)
 BV BOUND x(12)
 BV BOUND x(13)
 BV BOUND x(14)
 BV BOUND x(15)
ENDATA
