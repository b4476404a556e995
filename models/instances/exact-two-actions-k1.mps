* Source:     Pyomo MPS Writer
* Format:     Free MPS
*
NAME exact_qcqp
OBJSENSE
 MAX
ROWS
 N  worst_case
 E  c_e_flow(0)_
 L  c_u_divergence(0)_
COLUMNS
     w(0) c_e_flow(0)_ 0.099999999999999978
     w(1) c_e_flow(0)_ 0.099999999999999978
     z worst_case 1
     z c_u_divergence(0)_ 1
RHS
     RHS c_e_flow(0)_ 0.099999999999999978
     RHS c_u_divergence(0)_ 0
BOUNDS
 LO BOUND w(0) 0
 LO BOUND w(1) 0
 FR BOUND z
QCMATRIX    c_u_divergence(0)_
     w(0) w(0) -2.0000000000000004
     w(1) w(1) -1.9999999999999996
ENDATA
