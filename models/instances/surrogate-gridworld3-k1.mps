* Source:     Pyomo MPS Writer
* Format:     Free MPS
*
NAME lp_surrogate
OBJSENSE
 MAX
ROWS
 N  worst_case
 E  c_e_flow(0)_
 E  c_e_flow(1)_
 E  c_e_flow(2)_
 E  c_e_flow(3)_
 E  c_e_flow(4)_
 E  c_e_flow(5)_
 E  c_e_flow(6)_
 E  c_e_flow(7)_
 E  c_e_flow(8)_
 L  c_u_surrogate(0)_
COLUMNS
     w(0) c_e_flow(0)_ 0.097500000000000031
     w(0) c_e_flow(1)_ -0.02375
     w(0) c_e_flow(3)_ -0.02375
     w(0) c_u_surrogate(0)_ -4.3700574040890219
     w(1) c_e_flow(0)_ 0.95250000000000001
     w(1) c_e_flow(1)_ -0.87875000000000003
     w(1) c_e_flow(3)_ -0.02375
     w(1) c_u_surrogate(0)_ -4.3700574040890219
     w(2) c_e_flow(0)_ 0.95250000000000001
     w(2) c_e_flow(1)_ -0.02375
     w(2) c_e_flow(3)_ -0.87875000000000003
     w(2) c_u_surrogate(0)_ -4.3700574040890219
     w(3) c_e_flow(0)_ 0.097500000000000031
     w(3) c_e_flow(1)_ -0.02375
     w(3) c_e_flow(3)_ -0.02375
     w(3) c_u_surrogate(0)_ -4.3700574040890219
     w(4) c_e_flow(0)_ -0.02375
     w(4) c_e_flow(1)_ 0.12124999999999997
     w(4) c_e_flow(2)_ -0.02375
     w(4) c_e_flow(4)_ -0.02375
     w(4) c_u_surrogate(0)_ -5.6290688722210636
     w(5) c_e_flow(0)_ -0.02375
     w(5) c_e_flow(1)_ 0.97624999999999995
     w(5) c_e_flow(2)_ -0.87875000000000003
     w(5) c_e_flow(4)_ -0.02375
     w(5) c_u_surrogate(0)_ -5.6290688722210636
     w(6) c_e_flow(0)_ -0.02375
     w(6) c_e_flow(1)_ 0.97624999999999995
     w(6) c_e_flow(2)_ -0.02375
     w(6) c_e_flow(4)_ -0.87875000000000003
     w(6) c_u_surrogate(0)_ -5.6290688722210636
     w(7) c_e_flow(0)_ -0.87875000000000003
     w(7) c_e_flow(1)_ 0.97624999999999995
     w(7) c_e_flow(2)_ -0.02375
     w(7) c_e_flow(4)_ -0.02375
     w(7) c_u_surrogate(0)_ -5.6290688722210636
     w(8) c_e_flow(1)_ -0.02375
     w(8) c_e_flow(2)_ 0.097500000000000031
     w(8) c_e_flow(5)_ -0.02375
     w(8) c_u_surrogate(0)_ -6.4708594607412717
     w(9) c_e_flow(1)_ -0.02375
     w(9) c_e_flow(2)_ 0.097500000000000031
     w(9) c_e_flow(5)_ -0.02375
     w(9) c_u_surrogate(0)_ -6.4708594607412717
     w(10) c_e_flow(1)_ -0.02375
     w(10) c_e_flow(2)_ 0.95250000000000001
     w(10) c_e_flow(5)_ -0.87875000000000003
     w(10) c_u_surrogate(0)_ -6.4708594607412717
     w(11) c_e_flow(1)_ -0.87875000000000003
     w(11) c_e_flow(2)_ 0.95250000000000001
     w(11) c_e_flow(5)_ -0.02375
     w(11) c_u_surrogate(0)_ -6.4708594607412717
     w(12) c_e_flow(0)_ -0.87875000000000003
     w(12) c_e_flow(3)_ 0.97624999999999995
     w(12) c_e_flow(4)_ -0.02375
     w(12) c_e_flow(6)_ -0.02375
     w(12) c_u_surrogate(0)_ -5.6290688722210636
     w(13) c_e_flow(0)_ -0.02375
     w(13) c_e_flow(3)_ 0.97624999999999995
     w(13) c_e_flow(4)_ -0.87875000000000003
     w(13) c_e_flow(6)_ -0.02375
     w(13) c_u_surrogate(0)_ -5.6290688722210636
     w(14) c_e_flow(0)_ -0.02375
     w(14) c_e_flow(3)_ 0.97624999999999995
     w(14) c_e_flow(4)_ -0.02375
     w(14) c_e_flow(6)_ -0.87875000000000003
     w(14) c_u_surrogate(0)_ -5.6290688722210636
     w(15) c_e_flow(0)_ -0.02375
     w(15) c_e_flow(3)_ 0.12124999999999997
     w(15) c_e_flow(4)_ -0.02375
     w(15) c_e_flow(6)_ -0.02375
     w(15) c_u_surrogate(0)_ -5.6290688722210636
     w(16) c_e_flow(1)_ -0.87875000000000003
     w(16) c_e_flow(3)_ -0.02375
     w(16) c_e_flow(4)_ 1
     w(16) c_e_flow(5)_ -0.02375
     w(16) c_e_flow(7)_ -0.02375
     w(16) c_u_surrogate(0)_ -6.3149122197771135
     w(17) c_e_flow(1)_ -0.02375
     w(17) c_e_flow(3)_ -0.02375
     w(17) c_e_flow(4)_ 1
     w(17) c_e_flow(5)_ -0.87875000000000003
     w(17) c_e_flow(7)_ -0.02375
     w(17) c_u_surrogate(0)_ -6.3149122197771135
     w(18) c_e_flow(1)_ -0.02375
     w(18) c_e_flow(3)_ -0.02375
     w(18) c_e_flow(4)_ 1
     w(18) c_e_flow(5)_ -0.02375
     w(18) c_e_flow(7)_ -0.87875000000000003
     w(18) c_u_surrogate(0)_ -6.3149122197771135
     w(19) c_e_flow(1)_ -0.02375
     w(19) c_e_flow(3)_ -0.87875000000000003
     w(19) c_e_flow(4)_ 1
     w(19) c_e_flow(5)_ -0.02375
     w(19) c_e_flow(7)_ -0.02375
     w(19) c_u_surrogate(0)_ -6.3149122197771135
     w(20) c_e_flow(2)_ -0.87875000000000003
     w(20) c_e_flow(4)_ -0.02375
     w(20) c_e_flow(5)_ 0.97624999999999995
     w(20) c_e_flow(8)_ -0.02375
     w(20) c_u_surrogate(0)_ -6.8626603145633158
     w(21) c_e_flow(2)_ -0.02375
     w(21) c_e_flow(4)_ -0.02375
     w(21) c_e_flow(5)_ 0.12124999999999997
     w(21) c_e_flow(8)_ -0.02375
     w(21) c_u_surrogate(0)_ -6.8626603145633158
     w(22) c_e_flow(2)_ -0.02375
     w(22) c_e_flow(4)_ -0.02375
     w(22) c_e_flow(5)_ 0.97624999999999995
     w(22) c_e_flow(8)_ -0.87875000000000003
     w(22) c_u_surrogate(0)_ -6.8626603145633158
     w(23) c_e_flow(2)_ -0.02375
     w(23) c_e_flow(4)_ -0.87875000000000003
     w(23) c_e_flow(5)_ 0.97624999999999995
     w(23) c_e_flow(8)_ -0.02375
     w(23) c_u_surrogate(0)_ -6.8626603145633158
     w(24) c_e_flow(3)_ -0.87875000000000003
     w(24) c_e_flow(6)_ 0.95250000000000001
     w(24) c_e_flow(7)_ -0.02375
     w(24) c_u_surrogate(0)_ -6.4708594607412717
     w(25) c_e_flow(3)_ -0.02375
     w(25) c_e_flow(6)_ 0.95250000000000001
     w(25) c_e_flow(7)_ -0.87875000000000003
     w(25) c_u_surrogate(0)_ -6.4708594607412717
     w(26) c_e_flow(3)_ -0.02375
     w(26) c_e_flow(6)_ 0.097500000000000031
     w(26) c_e_flow(7)_ -0.02375
     w(26) c_u_surrogate(0)_ -6.4708594607412717
     w(27) c_e_flow(3)_ -0.02375
     w(27) c_e_flow(6)_ 0.097500000000000031
     w(27) c_e_flow(7)_ -0.02375
     w(27) c_u_surrogate(0)_ -6.4708594607412717
     w(28) c_e_flow(4)_ -0.87875000000000003
     w(28) c_e_flow(6)_ -0.02375
     w(28) c_e_flow(7)_ 0.97624999999999995
     w(28) c_e_flow(8)_ -0.02375
     w(28) c_u_surrogate(0)_ -6.8626603145633158
     w(29) c_e_flow(4)_ -0.02375
     w(29) c_e_flow(6)_ -0.02375
     w(29) c_e_flow(7)_ 0.97624999999999995
     w(29) c_e_flow(8)_ -0.87875000000000003
     w(29) c_u_surrogate(0)_ -6.8626603145633158
     w(30) c_e_flow(4)_ -0.02375
     w(30) c_e_flow(6)_ -0.02375
     w(30) c_e_flow(7)_ 0.12124999999999997
     w(30) c_e_flow(8)_ -0.02375
     w(30) c_u_surrogate(0)_ -6.8626603145633158
     w(31) c_e_flow(4)_ -0.02375
     w(31) c_e_flow(6)_ -0.87875000000000003
     w(31) c_e_flow(7)_ 0.97624999999999995
     w(31) c_e_flow(8)_ -0.02375
     w(31) c_u_surrogate(0)_ -6.8626603145633158
     w(32) c_e_flow(5)_ -0.87875000000000003
     w(32) c_e_flow(7)_ -0.02375
     w(32) c_e_flow(8)_ 0.95250000000000001
     w(32) c_u_surrogate(0)_ -7.2148174957941418
     w(33) c_e_flow(5)_ -0.02375
     w(33) c_e_flow(7)_ -0.02375
     w(33) c_e_flow(8)_ 0.097500000000000031
     w(33) c_u_surrogate(0)_ -7.2148174957941418
     w(34) c_e_flow(5)_ -0.02375
     w(34) c_e_flow(7)_ -0.02375
     w(34) c_e_flow(8)_ 0.097500000000000031
     w(34) c_u_surrogate(0)_ -7.2148174957941418
     w(35) c_e_flow(5)_ -0.02375
     w(35) c_e_flow(7)_ -0.87875000000000003
     w(35) c_e_flow(8)_ 0.95250000000000001
     w(35) c_u_surrogate(0)_ -7.2148174957941418
     z worst_case 1
     z c_u_surrogate(0)_ 1
RHS
     RHS c_e_flow(0)_ 0.050000000000000044
     RHS c_e_flow(1)_ 0
     RHS c_e_flow(2)_ 0
     RHS c_e_flow(3)_ 0
     RHS c_e_flow(4)_ 0
     RHS c_e_flow(5)_ 0
     RHS c_e_flow(6)_ 0
     RHS c_e_flow(7)_ 0
     RHS c_e_flow(8)_ 0
     RHS c_u_surrogate(0)_ 0
BOUNDS
 LO BOUND w(0) 0
 LO BOUND w(1) 0
 LO BOUND w(2) 0
 LO BOUND w(3) 0
 LO BOUND w(4) 0
 LO BOUND w(5) 0
 LO BOUND w(6) 0
 LO BOUND w(7) 0
 LO BOUND w(8) 0
 LO BOUND w(9) 0
 LO BOUND w(10) 0
 LO BOUND w(11) 0
 LO BOUND w(12) 0
 LO BOUND w(13) 0
 LO BOUND w(14) 0
 LO BOUND w(15) 0
 LO BOUND w(16) 0
 LO BOUND w(17) 0
 LO BOUND w(18) 0
 LO BOUND w(19) 0
 LO BOUND w(20) 0
 LO BOUND w(21) 0
 LO BOUND w(22) 0
 LO BOUND w(23) 0
 LO BOUND w(24) 0
 LO BOUND w(25) 0
 LO BOUND w(26) 0
 LO BOUND w(27) 0
 LO BOUND w(28) 0
 LO BOUND w(29) 0
 LO BOUND w(30) 0
 LO BOUND w(31) 0
 LO BOUND w(32) 0
 LO BOUND w(33) 0
 LO BOUND w(34) 0
 LO BOUND w(35) 0
 FR BOUND z
ENDATA
