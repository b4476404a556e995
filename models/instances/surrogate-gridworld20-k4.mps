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
 E  c_e_flow(9)_
 E  c_e_flow(10)_
 E  c_e_flow(11)_
 E  c_e_flow(12)_
 E  c_e_flow(13)_
 E  c_e_flow(14)_
 E  c_e_flow(15)_
 E  c_e_flow(16)_
 E  c_e_flow(17)_
 E  c_e_flow(18)_
 E  c_e_flow(19)_
 E  c_e_flow(20)_
 E  c_e_flow(21)_
 E  c_e_flow(22)_
 E  c_e_flow(23)_
 E  c_e_flow(24)_
 E  c_e_flow(25)_
 E  c_e_flow(26)_
 E  c_e_flow(27)_
 E  c_e_flow(28)_
 E  c_e_flow(29)_
 E  c_e_flow(30)_
 E  c_e_flow(31)_
 E  c_e_flow(32)_
 E  c_e_flow(33)_
 E  c_e_flow(34)_
 E  c_e_flow(35)_
 E  c_e_flow(36)_
 E  c_e_flow(37)_
 E  c_e_flow(38)_
 E  c_e_flow(39)_
 E  c_e_flow(40)_
 E  c_e_flow(41)_
 E  c_e_flow(42)_
 E  c_e_flow(43)_
 E  c_e_flow(44)_
 E  c_e_flow(45)_
 E  c_e_flow(46)_
 E  c_e_flow(47)_
 E  c_e_flow(48)_
 E  c_e_flow(49)_
 E  c_e_flow(50)_
 E  c_e_flow(51)_
 E  c_e_flow(52)_
 E  c_e_flow(53)_
 E  c_e_flow(54)_
 E  c_e_flow(55)_
 E  c_e_flow(56)_
 E  c_e_flow(57)_
 E  c_e_flow(58)_
 E  c_e_flow(59)_
 E  c_e_flow(60)_
 E  c_e_flow(61)_
 E  c_e_flow(62)_
 E  c_e_flow(63)_
 E  c_e_flow(64)_
 E  c_e_flow(65)_
 E  c_e_flow(66)_
 E  c_e_flow(67)_
 E  c_e_flow(68)_
 E  c_e_flow(69)_
 E  c_e_flow(70)_
 E  c_e_flow(71)_
 E  c_e_flow(72)_
 E  c_e_flow(73)_
 E  c_e_flow(74)_
 E  c_e_flow(75)_
 E  c_e_flow(76)_
 E  c_e_flow(77)_
 E  c_e_flow(78)_
 E  c_e_flow(79)_
 E  c_e_flow(80)_
 E  c_e_flow(81)_
 E  c_e_flow(82)_
 E  c_e_flow(83)_
 E  c_e_flow(84)_
 E  c_e_flow(85)_
 E  c_e_flow(86)_
 E  c_e_flow(87)_
 E  c_e_flow(88)_
 E  c_e_flow(89)_
 E  c_e_flow(90)_
 E  c_e_flow(91)_
 E  c_e_flow(92)_
 E  c_e_flow(93)_
 E  c_e_flow(94)_
 E  c_e_flow(95)_
 E  c_e_flow(96)_
 E  c_e_flow(97)_
 E  c_e_flow(98)_
 E  c_e_flow(99)_
 E  c_e_flow(100)_
 E  c_e_flow(101)_
 E  c_e_flow(102)_
 E  c_e_flow(103)_
 E  c_e_flow(104)_
 E  c_e_flow(105)_
 E  c_e_flow(106)_
 E  c_e_flow(107)_
 E  c_e_flow(108)_
 E  c_e_flow(109)_
 E  c_e_flow(110)_
 E  c_e_flow(111)_
 E  c_e_flow(112)_
 E  c_e_flow(113)_
 E  c_e_flow(114)_
 E  c_e_flow(115)_
 E  c_e_flow(116)_
 E  c_e_flow(117)_
 E  c_e_flow(118)_
 E  c_e_flow(119)_
 E  c_e_flow(120)_
 E  c_e_flow(121)_
 E  c_e_flow(122)_
 E  c_e_flow(123)_
 E  c_e_flow(124)_
 E  c_e_flow(125)_
 E  c_e_flow(126)_
 E  c_e_flow(127)_
 E  c_e_flow(128)_
 E  c_e_flow(129)_
 E  c_e_flow(130)_
 E  c_e_flow(131)_
 E  c_e_flow(132)_
 E  c_e_flow(133)_
 E  c_e_flow(134)_
 E  c_e_flow(135)_
 E  c_e_flow(136)_
 E  c_e_flow(137)_
 E  c_e_flow(138)_
 E  c_e_flow(139)_
 E  c_e_flow(140)_
 E  c_e_flow(141)_
 E  c_e_flow(142)_
 E  c_e_flow(143)_
 E  c_e_flow(144)_
 E  c_e_flow(145)_
 E  c_e_flow(146)_
 E  c_e_flow(147)_
 E  c_e_flow(148)_
 E  c_e_flow(149)_
 E  c_e_flow(150)_
 E  c_e_flow(151)_
 E  c_e_flow(152)_
 E  c_e_flow(153)_
 E  c_e_flow(154)_
 E  c_e_flow(155)_
 E  c_e_flow(156)_
 E  c_e_flow(157)_
 E  c_e_flow(158)_
 E  c_e_flow(159)_
 E  c_e_flow(160)_
 E  c_e_flow(161)_
 E  c_e_flow(162)_
 E  c_e_flow(163)_
 E  c_e_flow(164)_
 E  c_e_flow(165)_
 E  c_e_flow(166)_
 E  c_e_flow(167)_
 E  c_e_flow(168)_
 E  c_e_flow(169)_
 E  c_e_flow(170)_
 E  c_e_flow(171)_
 E  c_e_flow(172)_
 E  c_e_flow(173)_
 E  c_e_flow(174)_
 E  c_e_flow(175)_
 E  c_e_flow(176)_
 E  c_e_flow(177)_
 E  c_e_flow(178)_
 E  c_e_flow(179)_
 E  c_e_flow(180)_
 E  c_e_flow(181)_
 E  c_e_flow(182)_
 E  c_e_flow(183)_
 E  c_e_flow(184)_
 E  c_e_flow(185)_
 E  c_e_flow(186)_
 E  c_e_flow(187)_
 E  c_e_flow(188)_
 E  c_e_flow(189)_
 E  c_e_flow(190)_
 E  c_e_flow(191)_
 E  c_e_flow(192)_
 E  c_e_flow(193)_
 E  c_e_flow(194)_
 E  c_e_flow(195)_
 E  c_e_flow(196)_
 E  c_e_flow(197)_
 E  c_e_flow(198)_
 E  c_e_flow(199)_
 E  c_e_flow(200)_
 E  c_e_flow(201)_
 E  c_e_flow(202)_
 E  c_e_flow(203)_
 E  c_e_flow(204)_
 E  c_e_flow(205)_
 E  c_e_flow(206)_
 E  c_e_flow(207)_
 E  c_e_flow(208)_
 E  c_e_flow(209)_
 E  c_e_flow(210)_
 E  c_e_flow(211)_
 E  c_e_flow(212)_
 E  c_e_flow(213)_
 E  c_e_flow(214)_
 E  c_e_flow(215)_
 E  c_e_flow(216)_
 E  c_e_flow(217)_
 E  c_e_flow(218)_
 E  c_e_flow(219)_
 E  c_e_flow(220)_
 E  c_e_flow(221)_
 E  c_e_flow(222)_
 E  c_e_flow(223)_
 E  c_e_flow(224)_
 E  c_e_flow(225)_
 E  c_e_flow(226)_
 E  c_e_flow(227)_
 E  c_e_flow(228)_
 E  c_e_flow(229)_
 E  c_e_flow(230)_
 E  c_e_flow(231)_
 E  c_e_flow(232)_
 E  c_e_flow(233)_
 E  c_e_flow(234)_
 E  c_e_flow(235)_
 E  c_e_flow(236)_
 E  c_e_flow(237)_
 E  c_e_flow(238)_
 E  c_e_flow(239)_
 E  c_e_flow(240)_
 E  c_e_flow(241)_
 E  c_e_flow(242)_
 E  c_e_flow(243)_
 E  c_e_flow(244)_
 E  c_e_flow(245)_
 E  c_e_flow(246)_
 E  c_e_flow(247)_
 E  c_e_flow(248)_
 E  c_e_flow(249)_
 E  c_e_flow(250)_
 E  c_e_flow(251)_
 E  c_e_flow(252)_
 E  c_e_flow(253)_
 E  c_e_flow(254)_
 E  c_e_flow(255)_
 E  c_e_flow(256)_
 E  c_e_flow(257)_
 E  c_e_flow(258)_
 E  c_e_flow(259)_
 E  c_e_flow(260)_
 E  c_e_flow(261)_
 E  c_e_flow(262)_
 E  c_e_flow(263)_
 E  c_e_flow(264)_
 E  c_e_flow(265)_
 E  c_e_flow(266)_
 E  c_e_flow(267)_
 E  c_e_flow(268)_
 E  c_e_flow(269)_
 E  c_e_flow(270)_
 E  c_e_flow(271)_
 E  c_e_flow(272)_
 E  c_e_flow(273)_
 E  c_e_flow(274)_
 E  c_e_flow(275)_
 E  c_e_flow(276)_
 E  c_e_flow(277)_
 E  c_e_flow(278)_
 E  c_e_flow(279)_
 E  c_e_flow(280)_
 E  c_e_flow(281)_
 E  c_e_flow(282)_
 E  c_e_flow(283)_
 E  c_e_flow(284)_
 E  c_e_flow(285)_
 E  c_e_flow(286)_
 E  c_e_flow(287)_
 E  c_e_flow(288)_
 E  c_e_flow(289)_
 E  c_e_flow(290)_
 E  c_e_flow(291)_
 E  c_e_flow(292)_
 E  c_e_flow(293)_
 E  c_e_flow(294)_
 E  c_e_flow(295)_
 E  c_e_flow(296)_
 E  c_e_flow(297)_
 E  c_e_flow(298)_
 E  c_e_flow(299)_
 E  c_e_flow(300)_
 E  c_e_flow(301)_
 E  c_e_flow(302)_
 E  c_e_flow(303)_
 E  c_e_flow(304)_
 E  c_e_flow(305)_
 E  c_e_flow(306)_
 E  c_e_flow(307)_
 E  c_e_flow(308)_
 E  c_e_flow(309)_
 E  c_e_flow(310)_
 E  c_e_flow(311)_
 E  c_e_flow(312)_
 E  c_e_flow(313)_
 E  c_e_flow(314)_
 E  c_e_flow(315)_
 E  c_e_flow(316)_
 E  c_e_flow(317)_
 E  c_e_flow(318)_
 E  c_e_flow(319)_
 E  c_e_flow(320)_
 E  c_e_flow(321)_
 E  c_e_flow(322)_
 E  c_e_flow(323)_
 E  c_e_flow(324)_
 E  c_e_flow(325)_
 E  c_e_flow(326)_
 E  c_e_flow(327)_
 E  c_e_flow(328)_
 E  c_e_flow(329)_
 E  c_e_flow(330)_
 E  c_e_flow(331)_
 E  c_e_flow(332)_
 E  c_e_flow(333)_
 E  c_e_flow(334)_
 E  c_e_flow(335)_
 E  c_e_flow(336)_
 E  c_e_flow(337)_
 E  c_e_flow(338)_
 E  c_e_flow(339)_
 E  c_e_flow(340)_
 E  c_e_flow(341)_
 E  c_e_flow(342)_
 E  c_e_flow(343)_
 E  c_e_flow(344)_
 E  c_e_flow(345)_
 E  c_e_flow(346)_
 E  c_e_flow(347)_
 E  c_e_flow(348)_
 E  c_e_flow(349)_
 E  c_e_flow(350)_
 E  c_e_flow(351)_
 E  c_e_flow(352)_
 E  c_e_flow(353)_
 E  c_e_flow(354)_
 E  c_e_flow(355)_
 E  c_e_flow(356)_
 E  c_e_flow(357)_
 E  c_e_flow(358)_
 E  c_e_flow(359)_
 E  c_e_flow(360)_
 E  c_e_flow(361)_
 E  c_e_flow(362)_
 E  c_e_flow(363)_
 E  c_e_flow(364)_
 E  c_e_flow(365)_
 E  c_e_flow(366)_
 E  c_e_flow(367)_
 E  c_e_flow(368)_
 E  c_e_flow(369)_
 E  c_e_flow(370)_
 E  c_e_flow(371)_
 E  c_e_flow(372)_
 E  c_e_flow(373)_
 E  c_e_flow(374)_
 E  c_e_flow(375)_
 E  c_e_flow(376)_
 E  c_e_flow(377)_
 E  c_e_flow(378)_
 E  c_e_flow(379)_
 E  c_e_flow(380)_
 E  c_e_flow(381)_
 E  c_e_flow(382)_
 E  c_e_flow(383)_
 E  c_e_flow(384)_
 E  c_e_flow(385)_
 E  c_e_flow(386)_
 E  c_e_flow(387)_
 E  c_e_flow(388)_
 E  c_e_flow(389)_
 E  c_e_flow(390)_
 E  c_e_flow(391)_
 E  c_e_flow(392)_
 E  c_e_flow(393)_
 E  c_e_flow(394)_
 E  c_e_flow(395)_
 E  c_e_flow(396)_
 E  c_e_flow(397)_
 E  c_e_flow(398)_
 E  c_e_flow(399)_
 L  c_u_surrogate(0)_
 L  c_u_surrogate(1)_
 L  c_u_surrogate(2)_
 L  c_u_surrogate(3)_
COLUMNS
     w(0) c_e_flow(0)_ 0.097500000000000031
     w(0) c_e_flow(1)_ -0.02375
     w(0) c_e_flow(20)_ -0.02375
     w(0) c_u_surrogate(0)_ -3.1721182599066777
     w(0) c_u_surrogate(1)_ -6.4453119688086646
     w(0) c_u_surrogate(2)_ -6.4453119688086611
     w(0) c_u_surrogate(3)_ -4.4860526646113668
     w(1) c_e_flow(0)_ 0.95250000000000001
     w(1) c_e_flow(1)_ -0.87875000000000003
     w(1) c_e_flow(20)_ -0.02375
     w(1) c_u_surrogate(0)_ -4.4860526646113668
     w(1) c_u_surrogate(1)_ -4.5575238000074236
     w(1) c_u_surrogate(2)_ -6.4453119688086611
     w(1) c_u_surrogate(3)_ -4.4860526646113668
     w(2) c_e_flow(0)_ 0.95250000000000001
     w(2) c_e_flow(1)_ -0.02375
     w(2) c_e_flow(20)_ -0.87875000000000003
     w(2) c_u_surrogate(0)_ -4.4860526646113668
     w(2) c_u_surrogate(1)_ -6.4453119688086646
     w(2) c_u_surrogate(2)_ -4.5575238000074219
     w(2) c_u_surrogate(3)_ -4.4860526646113668
     w(3) c_e_flow(0)_ 0.097500000000000031
     w(3) c_e_flow(1)_ -0.02375
     w(3) c_e_flow(20)_ -0.02375
     w(3) c_u_surrogate(0)_ -4.4860526646113668
     w(3) c_u_surrogate(1)_ -6.4453119688086646
     w(3) c_u_surrogate(2)_ -6.4453119688086611
     w(3) c_u_surrogate(3)_ -3.1721182599066786
     w(4) c_e_flow(0)_ -0.02375
     w(4) c_e_flow(1)_ 0.12124999999999997
     w(4) c_e_flow(2)_ -0.02375
     w(4) c_e_flow(21)_ -0.02375
     w(4) c_u_surrogate(0)_ -4.3084325476223766
     w(4) c_u_surrogate(1)_ -8.0406344090200506
     w(4) c_u_surrogate(2)_ -10.75501639238389
     w(4) c_u_surrogate(3)_ -7.4481295200174662
     w(5) c_e_flow(0)_ -0.02375
     w(5) c_e_flow(1)_ 0.97624999999999995
     w(5) c_e_flow(2)_ -0.87875000000000003
     w(5) c_e_flow(21)_ -0.02375
     w(5) c_u_surrogate(0)_ -6.0930437414172314
     w(5) c_u_surrogate(1)_ -5.685587115659966
     w(5) c_u_surrogate(2)_ -10.75501639238389
     w(5) c_u_surrogate(3)_ -7.4481295200174662
     w(6) c_e_flow(0)_ -0.02375
     w(6) c_e_flow(1)_ 0.97624999999999995
     w(6) c_e_flow(2)_ -0.02375
     w(6) c_e_flow(21)_ -0.87875000000000003
     w(6) c_u_surrogate(0)_ -6.0930437414172314
     w(6) c_u_surrogate(1)_ -8.0406344090200506
     w(6) c_u_surrogate(2)_ -7.6049450228271267
     w(6) c_u_surrogate(3)_ -7.4481295200174662
     w(7) c_e_flow(0)_ -0.87875000000000003
     w(7) c_e_flow(1)_ 0.97624999999999995
     w(7) c_e_flow(2)_ -0.02375
     w(7) c_e_flow(21)_ -0.02375
     w(7) c_u_surrogate(0)_ -6.0930437414172314
     w(7) c_u_surrogate(1)_ -8.0406344090200506
     w(7) c_u_surrogate(2)_ -10.75501639238389
     w(7) c_u_surrogate(3)_ -5.2666228907600559
     w(8) c_e_flow(1)_ -0.02375
     w(8) c_e_flow(2)_ 0.12124999999999997
     w(8) c_e_flow(3)_ -0.02375
     w(8) c_e_flow(22)_ -0.02375
     w(8) c_u_surrogate(0)_ -5.7107177758495782
     w(8) c_u_surrogate(1)_ -9.7762774087741029
     w(8) c_u_surrogate(2)_ -17.172892228895151
     w(8) c_u_surrogate(3)_ -12.133403727417244
     w(9) c_e_flow(1)_ -0.02375
     w(9) c_e_flow(2)_ 0.97624999999999995
     w(9) c_e_flow(3)_ -0.87875000000000003
     w(9) c_e_flow(22)_ -0.02375
     w(9) c_u_surrogate(0)_ -8.0761745294915901
     w(9) c_u_surrogate(1)_ -6.9128720505050181
     w(9) c_u_surrogate(2)_ -17.172892228895151
     w(9) c_u_surrogate(3)_ -12.133403727417244
     w(10) c_e_flow(1)_ -0.02375
     w(10) c_e_flow(2)_ 0.97624999999999995
     w(10) c_e_flow(3)_ -0.02375
     w(10) c_e_flow(22)_ -0.87875000000000003
     w(10) c_u_surrogate(0)_ -8.0761745294915901
     w(10) c_u_surrogate(1)_ -9.7762774087741029
     w(10) c_u_surrogate(2)_ -12.143068547637526
     w(10) c_u_surrogate(3)_ -12.133403727417244
     w(11) c_e_flow(1)_ -0.87875000000000003
     w(11) c_e_flow(2)_ 0.97624999999999995
     w(11) c_e_flow(3)_ -0.02375
     w(11) c_e_flow(22)_ -0.02375
     w(11) c_u_surrogate(0)_ -8.0761745294915901
     w(11) c_u_surrogate(1)_ -9.7762774087741029
     w(11) c_u_surrogate(2)_ -17.172892228895151
     w(11) c_u_surrogate(3)_ -8.5796120545308643
     w(12) c_e_flow(2)_ -0.02375
     w(12) c_e_flow(3)_ 0.12124999999999997
     w(12) c_e_flow(4)_ -0.02375
     w(12) c_e_flow(23)_ -0.02375
     w(12) c_u_surrogate(0)_ -7.4759866535056849
     w(12) c_u_surrogate(1)_ -11.669718814186979
     w(12) c_u_surrogate(2)_ -26.578295512043333
     w(12) c_u_surrogate(3)_ -19.508517359865142
     w(13) c_e_flow(2)_ -0.02375
     w(13) c_e_flow(3)_ 0.97624999999999995
     w(13) c_e_flow(4)_ -0.87875000000000003
     w(13) c_e_flow(23)_ -0.02375
     w(13) c_u_surrogate(0)_ -10.572641717507986
     w(13) c_u_surrogate(1)_ -8.2517373080518475
     w(13) c_u_surrogate(2)_ -26.578295512043333
     w(13) c_u_surrogate(3)_ -19.508517359865142
     w(14) c_e_flow(2)_ -0.02375
     w(14) c_e_flow(3)_ 0.97624999999999995
     w(14) c_e_flow(4)_ -0.02375
     w(14) c_e_flow(23)_ -0.87875000000000003
     w(14) c_u_surrogate(0)_ -10.572641717507986
     w(14) c_u_surrogate(1)_ -11.669718814186979
     w(14) c_u_surrogate(2)_ -18.793692988945825
     w(14) c_u_surrogate(3)_ -19.508517359865142
     w(15) c_e_flow(2)_ -0.87875000000000003
     w(15) c_e_flow(3)_ 0.97624999999999995
     w(15) c_e_flow(4)_ -0.02375
     w(15) c_e_flow(23)_ -0.02375
     w(15) c_u_surrogate(0)_ -10.572641717507986
     w(15) c_u_surrogate(1)_ -11.669718814186979
     w(15) c_u_surrogate(2)_ -26.578295512043333
     w(15) c_u_surrogate(3)_ -13.794604916056125
     w(16) c_e_flow(3)_ -0.02375
     w(16) c_e_flow(4)_ 0.12124999999999997
     w(16) c_e_flow(5)_ -0.02375
     w(16) c_e_flow(24)_ -0.02375
     w(16) c_u_surrogate(0)_ -9.7214866387304202
     w(16) c_u_surrogate(1)_ -13.748285990408711
     w(16) c_u_surrogate(2)_ -40.243186041640278
     w(16) c_u_surrogate(3)_ -31.07954144979151
     w(17) c_e_flow(3)_ -0.02375
     w(17) c_e_flow(4)_ 0.97624999999999995
     w(17) c_e_flow(5)_ -0.87875000000000003
     w(17) c_e_flow(24)_ -0.02375
     w(17) c_u_surrogate(0)_ -13.748258250921396
     w(17) c_u_surrogate(1)_ -9.7215062535100092
     w(17) c_u_surrogate(2)_ -40.243186041640278
     w(17) c_u_surrogate(3)_ -31.07954144979151
     w(18) c_e_flow(3)_ -0.02375
     w(18) c_e_flow(4)_ 0.97624999999999995
     w(18) c_e_flow(5)_ -0.02375
     w(18) c_e_flow(24)_ -0.87875000000000003
     w(18) c_u_surrogate(0)_ -13.748258250921396
     w(18) c_u_surrogate(1)_ -13.748285990408711
     w(18) c_u_surrogate(2)_ -28.456229746595657
     w(18) c_u_surrogate(3)_ -31.07954144979151
     w(19) c_e_flow(3)_ -0.87875000000000003
     w(19) c_e_flow(4)_ 0.97624999999999995
     w(19) c_e_flow(5)_ -0.02375
     w(19) c_e_flow(24)_ -0.02375
     w(19) c_u_surrogate(0)_ -13.748258250921396
     w(19) c_u_surrogate(1)_ -13.748285990408711
     w(19) c_u_surrogate(2)_ -40.243186041640278
     w(19) c_u_surrogate(3)_ -21.976554515315961
     w(20) c_e_flow(4)_ -0.02375
     w(20) c_e_flow(5)_ 0.12124999999999997
     w(20) c_e_flow(6)_ -0.02375
     w(20) c_e_flow(25)_ -0.02375
     w(20) c_u_surrogate(0)_ -12.592434765790633
     w(20) c_u_surrogate(1)_ -16.044394467655646
     w(20) c_u_surrogate(2)_ -59.984205484445731
     w(20) c_u_surrogate(3)_ -49.187109055340322
     w(21) c_e_flow(4)_ -0.02375
     w(21) c_e_flow(5)_ 0.97624999999999995
     w(21) c_e_flow(6)_ -0.87875000000000003
     w(21) c_e_flow(25)_ -0.02375
     w(21) c_u_surrogate(0)_ -17.808392029079585
     w(21) c_u_surrogate(1)_ -11.345100128111236
     w(21) c_u_surrogate(2)_ -59.984205484445731
     w(21) c_u_surrogate(3)_ -49.187109055340322
     w(22) c_e_flow(4)_ -0.02375
     w(22) c_e_flow(5)_ 0.97624999999999995
     w(22) c_e_flow(6)_ -0.02375
     w(22) c_e_flow(25)_ -0.87875000000000003
     w(22) c_u_surrogate(0)_ -17.808392029079585
     w(22) c_u_surrogate(1)_ -16.044394467655646
     w(22) c_u_surrogate(2)_ -42.415238462138866
     w(22) c_u_surrogate(3)_ -49.187109055340322
     w(23) c_e_flow(4)_ -0.87875000000000003
     w(23) c_e_flow(5)_ 0.97624999999999995
     w(23) c_e_flow(6)_ -0.02375
     w(23) c_e_flow(25)_ -0.02375
     w(23) c_u_surrogate(0)_ -17.808392029079585
     w(23) c_u_surrogate(1)_ -16.044394467655646
     w(23) c_u_surrogate(2)_ -59.984205484445731
     w(23) c_u_surrogate(3)_ -34.780538359993379
     w(24) c_e_flow(5)_ -0.02375
     w(24) c_e_flow(6)_ 0.12124999999999997
     w(24) c_e_flow(7)_ -0.02375
     w(24) c_e_flow(26)_ -0.02375
     w(24) c_u_surrogate(0)_ -16.272191231934563
     w(24) c_u_surrogate(1)_ -18.59355135437243
     w(24) c_u_surrogate(2)_ -88.376763056678186
     w(24) c_u_surrogate(3)_ -77.46301594955338
     w(25) c_e_flow(5)_ -0.02375
     w(25) c_e_flow(6)_ 0.97624999999999995
     w(25) c_e_flow(7)_ -0.87875000000000003
     w(25) c_e_flow(26)_ -0.02375
     w(25) c_u_surrogate(0)_ -23.012353529730419
     w(25) c_u_surrogate(1)_ -13.14762624901706
     w(25) c_u_surrogate(2)_ -88.376763056678186
     w(25) c_u_surrogate(3)_ -77.46301594955338
     w(26) c_e_flow(5)_ -0.02375
     w(26) c_e_flow(6)_ 0.97624999999999995
     w(26) c_e_flow(7)_ -0.02375
     w(26) c_e_flow(26)_ -0.87875000000000003
     w(26) c_u_surrogate(0)_ -23.012353529730419
     w(26) c_u_surrogate(1)_ -18.59355135437243
     w(26) c_u_surrogate(2)_ -62.491808456693896
     w(26) c_u_surrogate(3)_ -77.46301594955338
     w(27) c_e_flow(5)_ -0.87875000000000003
     w(27) c_e_flow(6)_ 0.97624999999999995
     w(27) c_e_flow(7)_ -0.02375
     w(27) c_e_flow(26)_ -0.02375
     w(27) c_u_surrogate(0)_ -23.012353529730419
     w(27) c_u_surrogate(1)_ -18.59355135437243
     w(27) c_u_surrogate(2)_ -88.376763056678186
     w(27) c_u_surrogate(3)_ -54.774623869090881
     w(28) c_e_flow(6)_ -0.02375
     w(28) c_e_flow(7)_ 0.12124999999999997
     w(28) c_e_flow(8)_ -0.02375
     w(28) c_e_flow(27)_ -0.02375
     w(28) c_u_surrogate(0)_ -20.994512303675236
     w(28) c_u_surrogate(1)_ -21.433970795043226
     w(28) c_u_surrogate(2)_ -129.05800126489351
     w(28) c_u_surrogate(3)_ -121.53594168491648
     w(29) c_e_flow(6)_ -0.02375
     w(29) c_e_flow(7)_ 0.97624999999999995
     w(29) c_e_flow(8)_ -0.87875000000000003
     w(29) c_e_flow(27)_ -0.02375
     w(29) c_u_surrogate(0)_ -29.690724035266328
     w(29) c_u_surrogate(1)_ -15.156106096929479
     w(29) c_u_surrogate(2)_ -129.05800126489351
     w(29) c_u_surrogate(3)_ -121.53594168491648
     w(30) c_e_flow(6)_ -0.02375
     w(30) c_e_flow(7)_ 0.97624999999999995
     w(30) c_e_flow(8)_ -0.02375
     w(30) c_e_flow(27)_ -0.87875000000000003
     w(30) c_u_surrogate(0)_ -29.690724035266328
     w(30) c_u_surrogate(1)_ -21.433970795043226
     w(30) c_u_surrogate(2)_ -91.257787860788227
     w(30) c_u_surrogate(3)_ -121.53594168491648
     w(31) c_e_flow(6)_ -0.87875000000000003
     w(31) c_e_flow(7)_ 0.97624999999999995
     w(31) c_e_flow(8)_ -0.02375
     w(31) c_e_flow(27)_ -0.02375
     w(31) c_u_surrogate(0)_ -29.690724035266328
     w(31) c_u_surrogate(1)_ -21.433970795043226
     w(31) c_u_surrogate(2)_ -129.05800126489351
     w(31) c_u_surrogate(3)_ -85.938888523297237
     w(32) c_e_flow(7)_ -0.02375
     w(32) c_e_flow(8)_ 0.12124999999999997
     w(32) c_e_flow(9)_ -0.02375
     w(32) c_e_flow(28)_ -0.02375
     w(32) c_u_surrogate(0)_ -27.058668828648248
     w(32) c_u_surrogate(1)_ -24.606902232487506
     w(32) c_u_surrogate(2)_ -187.15282384713726
     w(32) c_u_surrogate(3)_ -190.12125797762326
     w(33) c_e_flow(7)_ -0.02375
     w(33) c_e_flow(8)_ 0.97624999999999995
     w(33) c_e_flow(9)_ -0.87875000000000003
     w(33) c_e_flow(28)_ -0.02375
     w(33) c_u_surrogate(0)_ -38.26673643723646
     w(33) c_u_surrogate(1)_ -17.399707432586311
     w(33) c_u_surrogate(2)_ -187.15282384713726
     w(33) c_u_surrogate(3)_ -190.12125797762326
     w(34) c_e_flow(7)_ -0.02375
     w(34) c_e_flow(8)_ 0.97624999999999995
     w(34) c_e_flow(9)_ -0.02375
     w(34) c_e_flow(28)_ -0.87875000000000003
     w(34) c_u_surrogate(0)_ -38.26673643723646
     w(34) c_u_surrogate(1)_ -24.606902232487506
     w(34) c_u_surrogate(2)_ -132.33703086052216
     w(34) c_u_surrogate(3)_ -190.12125797762326
     w(35) c_e_flow(7)_ -0.87875000000000003
     w(35) c_e_flow(8)_ 0.97624999999999995
     w(35) c_e_flow(9)_ -0.02375
     w(35) c_e_flow(28)_ -0.02375
     w(35) c_u_surrogate(0)_ -38.26673643723646
     w(35) c_u_surrogate(1)_ -24.606902232487506
     w(35) c_u_surrogate(2)_ -187.15282384713726
     w(35) c_u_surrogate(3)_ -134.43603076369439
     w(36) c_e_flow(8)_ -0.02375
     w(36) c_e_flow(9)_ 0.12124999999999997
     w(36) c_e_flow(10)_ -0.02375
     w(36) c_e_flow(29)_ -0.02375
     w(36) c_u_surrogate(0)_ -34.84846968956532
     w(36) c_u_surrogate(1)_ -28.157176530307488
     w(36) c_u_surrogate(2)_ -269.87034507413239
     w(36) c_u_surrogate(3)_ -296.70281267153365
     w(37) c_e_flow(8)_ -0.02375
     w(37) c_e_flow(9)_ 0.97624999999999995
     w(37) c_e_flow(10)_ -0.87875000000000003
     w(37) c_e_flow(29)_ -0.02375
     w(37) c_u_surrogate(0)_ -49.283178462930998
     w(37) c_u_surrogate(1)_ -19.910130463647128
     w(37) c_u_surrogate(2)_ -269.87034507413239
     w(37) c_u_surrogate(3)_ -296.70281267153365
     w(38) c_e_flow(8)_ -0.02375
     w(38) c_e_flow(9)_ 0.97624999999999995
     w(38) c_e_flow(10)_ -0.02375
     w(38) c_e_flow(29)_ -0.87875000000000003
     w(38) c_u_surrogate(0)_ -49.283178462930998
     w(38) c_u_surrogate(1)_ -28.157176530307488
     w(38) c_u_surrogate(2)_ -190.8271510430726
     w(38) c_u_surrogate(3)_ -296.70281267153365
     w(39) c_e_flow(8)_ -0.87875000000000003
     w(39) c_e_flow(9)_ 0.97624999999999995
     w(39) c_e_flow(10)_ -0.02375
     w(39) c_e_flow(29)_ -0.02375
     w(39) c_u_surrogate(0)_ -49.283178462930998
     w(39) c_u_surrogate(1)_ -28.157176530307488
     w(39) c_u_surrogate(2)_ -269.87034507413239
     w(39) c_u_surrogate(3)_ -209.80057083716335
     w(40) c_e_flow(9)_ -0.02375
     w(40) c_e_flow(10)_ 0.12124999999999997
     w(40) c_e_flow(11)_ -0.02375
     w(40) c_e_flow(30)_ -0.02375
     w(40) c_u_surrogate(0)_ -44.856326775614619
     w(40) c_u_surrogate(1)_ -32.133640516212154
     w(40) c_u_surrogate(2)_ -387.33696093249068
     w(40) c_u_surrogate(3)_ -462.12665225588933
     w(41) c_e_flow(9)_ -0.02375
     w(41) c_e_flow(10)_ 0.97624999999999995
     w(41) c_e_flow(11)_ -0.87875000000000003
     w(41) c_e_flow(30)_ -0.02375
     w(41) c_u_surrogate(0)_ -63.436425684313605
     w(41) c_u_surrogate(1)_ -22.721915113224405
     w(41) c_u_surrogate(2)_ -387.33696093249068
     w(41) c_u_surrogate(3)_ -462.12665225588933
     w(42) c_e_flow(9)_ -0.02375
     w(42) c_e_flow(10)_ 0.97624999999999995
     w(42) c_e_flow(11)_ -0.02375
     w(42) c_e_flow(30)_ -0.87875000000000003
     w(42) c_u_surrogate(0)_ -63.436425684313605
     w(42) c_u_surrogate(1)_ -32.133640516212154
     w(42) c_u_surrogate(2)_ -273.88859167955297
     w(42) c_u_surrogate(3)_ -462.12665225588933
     w(43) c_e_flow(9)_ -0.87875000000000003
     w(43) c_e_flow(10)_ 0.97624999999999995
     w(43) c_e_flow(11)_ -0.02375
     w(43) c_e_flow(30)_ -0.02375
     w(43) c_u_surrogate(0)_ -63.436425684313605
     w(43) c_u_surrogate(1)_ -32.133640516212154
     w(43) c_u_surrogate(2)_ -387.33696093249068
     w(43) c_u_surrogate(3)_ -326.7728895771769
     w(44) c_e_flow(10)_ -0.02375
     w(44) c_e_flow(11)_ 0.12124999999999997
     w(44) c_e_flow(12)_ -0.02375
     w(44) c_e_flow(31)_ -0.02375
     w(44) c_u_surrogate(0)_ -57.713402926295785
     w(44) c_u_surrogate(1)_ -36.588918042527396
     w(44) c_u_surrogate(2)_ -553.75787104790959
     w(44) c_u_surrogate(3)_ -718.59829518473111
     w(45) c_e_flow(10)_ -0.02375
     w(45) c_e_flow(11)_ 0.97624999999999995
     w(45) c_e_flow(12)_ -0.87875000000000003
     w(45) c_e_flow(31)_ -0.02375
     w(45) c_u_surrogate(0)_ -81.619077149070577
     w(45) c_u_surrogate(1)_ -25.872272064149943
     w(45) c_u_surrogate(2)_ -553.75787104790959
     w(45) c_u_surrogate(3)_ -718.59829518473111
     w(46) c_e_flow(10)_ -0.02375
     w(46) c_e_flow(11)_ 0.97624999999999995
     w(46) c_e_flow(12)_ -0.02375
     w(46) c_e_flow(31)_ -0.87875000000000003
     w(46) c_u_surrogate(0)_ -81.619077149070577
     w(46) c_u_surrogate(1)_ -36.588918042527396
     w(46) c_u_surrogate(2)_ -391.56594575340262
     w(46) c_u_surrogate(3)_ -718.59829518473111
     w(47) c_e_flow(10)_ -0.87875000000000003
     w(47) c_e_flow(11)_ 0.97624999999999995
     w(47) c_e_flow(12)_ -0.02375
     w(47) c_e_flow(31)_ -0.02375
     w(47) c_u_surrogate(0)_ -81.619077149070577
     w(47) c_u_surrogate(1)_ -36.588918042527396
     w(47) c_u_surrogate(2)_ -553.75787104790959
     w(47) c_u_surrogate(3)_ -508.12572747421581
     w(48) c_e_flow(11)_ -0.02375
     w(48) c_e_flow(12)_ 0.12124999999999997
     w(48) c_e_flow(13)_ -0.02375
     w(48) c_e_flow(32)_ -0.02375
     w(48) c_u_surrogate(0)_ -74.225934071693501
     w(48) c_u_surrogate(1)_ -41.576756935353281
     w(48) c_u_surrogate(2)_ -789.03196770317857
     w(48) c_u_surrogate(3)_ -1115.8355618853891
     w(49) c_e_flow(11)_ -0.02375
     w(49) c_e_flow(12)_ 0.97624999999999995
     w(49) c_e_flow(13)_ -0.87875000000000003
     w(49) c_e_flow(32)_ -0.02375
     w(49) c_u_surrogate(0)_ -104.97132264400015
     w(49) c_u_surrogate(1)_ -29.399206768733126
     w(49) c_u_surrogate(2)_ -789.03196770317857
     w(49) c_u_surrogate(3)_ -1115.8355618853891
     w(50) c_e_flow(11)_ -0.02375
     w(50) c_e_flow(12)_ 0.97624999999999995
     w(50) c_e_flow(13)_ -0.02375
     w(50) c_e_flow(32)_ -0.87875000000000003
     w(50) c_u_surrogate(0)_ -104.97132264400015
     w(50) c_u_surrogate(1)_ -41.576756935353281
     w(50) c_u_surrogate(2)_ -557.92985493588253
     w(50) c_u_surrogate(3)_ -1115.8355618853891
     w(51) c_e_flow(11)_ -0.87875000000000003
     w(51) c_e_flow(12)_ 0.97624999999999995
     w(51) c_e_flow(13)_ -0.02375
     w(51) c_e_flow(32)_ -0.02375
     w(51) c_u_surrogate(0)_ -104.97132264400015
     w(51) c_u_surrogate(1)_ -41.576756935353281
     w(51) c_u_surrogate(2)_ -789.03196770317857
     w(51) c_u_surrogate(3)_ -789.01489249826011
     w(52) c_e_flow(12)_ -0.02375
     w(52) c_e_flow(13)_ 0.12124999999999997
     w(52) c_e_flow(14)_ -0.02375
     w(52) c_e_flow(33)_ -0.02375
     w(52) c_u_surrogate(0)_ -95.413612213523692
     w(52) c_u_surrogate(1)_ -47.141069134342807
     w(52) c_u_surrogate(2)_ -1120.9781653073878
     w(52) c_u_surrogate(3)_ -1730.5124672322117
     w(53) c_e_flow(12)_ -0.02375
     w(53) c_e_flow(13)_ 0.97624999999999995
     w(53) c_e_flow(14)_ -0.87875000000000003
     w(53) c_e_flow(33)_ -0.02375
     w(53) c_u_surrogate(0)_ -134.93522442737239
     w(53) c_u_surrogate(1)_ -33.333769657277657
     w(53) c_u_surrogate(2)_ -1120.9781653073878
     w(53) c_u_surrogate(3)_ -1730.5124672322117
     w(54) c_e_flow(12)_ -0.02375
     w(54) c_e_flow(13)_ 0.97624999999999995
     w(54) c_e_flow(14)_ -0.02375
     w(54) c_e_flow(33)_ -0.87875000000000003
     w(54) c_u_surrogate(0)_ -134.93522442737239
     w(54) c_u_surrogate(1)_ -47.141069134342807
     w(54) c_u_surrogate(2)_ -792.65126225090864
     w(54) c_u_surrogate(3)_ -1730.5124672322117
     w(55) c_e_flow(12)_ -0.87875000000000003
     w(55) c_e_flow(13)_ 0.97624999999999995
     w(55) c_e_flow(14)_ -0.02375
     w(55) c_e_flow(33)_ -0.02375
     w(55) c_u_surrogate(0)_ -134.93522442737239
     w(55) c_u_surrogate(1)_ -47.141069134342807
     w(55) c_u_surrogate(2)_ -1120.9781653073878
     w(55) c_u_surrogate(3)_ -1223.6571005077601
     w(56) c_e_flow(13)_ -0.02375
     w(56) c_e_flow(14)_ 0.12124999999999997
     w(56) c_e_flow(15)_ -0.02375
     w(56) c_e_flow(34)_ -0.02375
     w(56) c_u_surrogate(0)_ -122.53015733565925
     w(56) c_u_surrogate(1)_ -53.276947609889085
     w(56) c_u_surrogate(2)_ -1588.3081854735362
     w(56) c_u_surrogate(3)_ -2680.6402858969527
     w(57) c_e_flow(13)_ -0.02375
     w(57) c_e_flow(14)_ 0.97624999999999995
     w(57) c_e_flow(15)_ -0.87875000000000003
     w(57) c_e_flow(34)_ -0.02375
     w(57) c_u_surrogate(0)_ -173.2838103037985
     w(57) c_u_surrogate(1)_ -37.672490935873
     w(57) c_u_surrogate(2)_ -1588.3081854735362
     w(57) c_u_surrogate(3)_ -2680.6402858969527
     w(58) c_e_flow(13)_ -0.02375
     w(58) c_e_flow(14)_ 0.97624999999999995
     w(58) c_e_flow(15)_ -0.02375
     w(58) c_e_flow(34)_ -0.87875000000000003
     w(58) c_u_surrogate(0)_ -173.2838103037985
     w(58) c_u_surrogate(1)_ -53.276947609889085
     w(58) c_u_surrogate(2)_ -1123.1034885624381
     w(58) c_u_surrogate(3)_ -2680.6402858969527
     w(59) c_e_flow(13)_ -0.87875000000000003
     w(59) c_e_flow(14)_ 0.97624999999999995
     w(59) c_e_flow(15)_ -0.02375
     w(59) c_e_flow(34)_ -0.02375
     w(59) c_u_surrogate(0)_ -173.2838103037985
     w(59) c_u_surrogate(1)_ -53.276947609889085
     w(59) c_u_surrogate(2)_ -1588.3081854735362
     w(59) c_u_surrogate(3)_ -1895.4989240795808
     w(60) c_e_flow(14)_ -0.02375
     w(60) c_e_flow(15)_ 0.12124999999999997
     w(60) c_e_flow(16)_ -0.02375
     w(60) c_e_flow(35)_ -0.02375
     w(60) c_u_surrogate(0)_ -156.99118091966056
     w(60) c_u_surrogate(1)_ -59.801038376446122
     w(60) c_u_surrogate(2)_ -2244.0745680148971
     w(60) c_u_surrogate(3)_ -4146.9494019700333
     w(61) c_e_flow(14)_ -0.02375
     w(61) c_e_flow(15)_ 0.97624999999999995
     w(61) c_e_flow(16)_ -0.87875000000000003
     w(61) c_e_flow(35)_ -0.02375
     w(61) c_u_surrogate(0)_ -222.01905722955226
     w(61) c_u_surrogate(1)_ -42.285719757982015
     w(61) c_u_surrogate(2)_ -2244.0745680148971
     w(61) c_u_surrogate(3)_ -4146.9494019700333
     w(62) c_e_flow(14)_ -0.02375
     w(62) c_e_flow(15)_ 0.97624999999999995
     w(62) c_e_flow(16)_ -0.02375
     w(62) c_e_flow(35)_ -0.87875000000000003
     w(62) c_u_surrogate(0)_ -222.01905722955226
     w(62) c_u_surrogate(1)_ -59.801038376446122
     w(62) c_u_surrogate(2)_ -1586.800344531606
     w(62) c_u_surrogate(3)_ -4146.9494019700333
     w(63) c_e_flow(14)_ -0.87875000000000003
     w(63) c_e_flow(15)_ 0.97624999999999995
     w(63) c_e_flow(16)_ -0.02375
     w(63) c_e_flow(35)_ -0.02375
     w(63) c_u_surrogate(0)_ -222.01905722955226
     w(63) c_u_surrogate(1)_ -59.801038376446122
     w(63) c_u_surrogate(2)_ -2244.0745680148971
     w(63) c_u_surrogate(3)_ -2932.3360433705084
     w(64) c_e_flow(15)_ -0.02375
     w(64) c_e_flow(16)_ 0.12124999999999997
     w(64) c_e_flow(17)_ -0.02375
     w(64) c_e_flow(36)_ -0.02375
     w(64) c_u_surrogate(0)_ -199.95615908180571
     w(64) c_u_surrogate(1)_ -65.96279038552241
     w(64) c_u_surrogate(2)_ -3156.765267050946
     w(64) c_u_surrogate(3)_ -6402.2860866413675
     w(65) c_e_flow(15)_ -0.02375
     w(65) c_e_flow(16)_ 0.97624999999999995
     w(65) c_e_flow(17)_ -0.87875000000000003
     w(65) c_e_flow(36)_ -0.02375
     w(65) c_u_surrogate(0)_ -282.78071205352177
     w(65) c_u_surrogate(1)_ -46.642736387589693
     w(65) c_u_surrogate(2)_ -3156.765267050946
     w(65) c_u_surrogate(3)_ -6402.2860866413675
     w(66) c_e_flow(15)_ -0.02375
     w(66) c_e_flow(16)_ 0.97624999999999995
     w(66) c_e_flow(17)_ -0.02375
     w(66) c_e_flow(36)_ -0.87875000000000003
     w(66) c_u_surrogate(0)_ -282.78071205352177
     w(66) c_u_surrogate(1)_ -65.96279038552241
     w(66) c_u_surrogate(2)_ -2232.1701269458868
     w(66) c_u_surrogate(3)_ -6402.2860866413675
     w(67) c_e_flow(15)_ -0.87875000000000003
     w(67) c_e_flow(16)_ 0.97624999999999995
     w(67) c_e_flow(17)_ -0.02375
     w(67) c_e_flow(36)_ -0.02375
     w(67) c_u_surrogate(0)_ -282.78071205352177
     w(67) c_u_surrogate(1)_ -65.96279038552241
     w(67) c_u_surrogate(2)_ -3156.765267050946
     w(67) c_u_surrogate(3)_ -4527.0999069603949
     w(68) c_e_flow(16)_ -0.02375
     w(68) c_e_flow(17)_ 0.12124999999999997
     w(68) c_e_flow(18)_ -0.02375
     w(68) c_e_flow(37)_ -0.02375
     w(68) c_u_surrogate(0)_ -250.82781178047864
     w(68) c_u_surrogate(1)_ -69.579510791546014
     w(68) c_u_surrogate(2)_ -4392.7027293884057
     w(68) c_u_surrogate(3)_ -9840.866093696437
     w(69) c_e_flow(16)_ -0.02375
     w(69) c_e_flow(17)_ 0.97624999999999995
     w(69) c_e_flow(18)_ -0.87875000000000003
     w(69) c_e_flow(37)_ -0.02375
     w(69) c_u_surrogate(0)_ -354.72409324031889
     w(69) c_u_surrogate(1)_ -49.200143912344757
     w(69) c_u_surrogate(2)_ -4392.7027293884057
     w(69) c_u_surrogate(3)_ -9840.866093696437
     w(70) c_e_flow(16)_ -0.02375
     w(70) c_e_flow(17)_ 0.97624999999999995
     w(70) c_e_flow(18)_ -0.02375
     w(70) c_e_flow(37)_ -0.87875000000000003
     w(70) c_u_surrogate(0)_ -354.72409324031889
     w(70) c_u_surrogate(1)_ -69.579510791546014
     w(70) c_u_surrogate(2)_ -3106.1098876871974
     w(70) c_u_surrogate(3)_ -9840.866093696437
     w(71) c_e_flow(16)_ -0.87875000000000003
     w(71) c_e_flow(17)_ 0.97624999999999995
     w(71) c_e_flow(18)_ -0.02375
     w(71) c_e_flow(37)_ -0.02375
     w(71) c_u_surrogate(0)_ -354.72409324031889
     w(71) c_u_surrogate(1)_ -69.579510791546014
     w(71) c_u_surrogate(2)_ -4392.7027293884057
     w(71) c_u_surrogate(3)_ -6958.543147601521
     w(72) c_e_flow(17)_ -0.02375
     w(72) c_e_flow(18)_ 0.12124999999999997
     w(72) c_e_flow(19)_ -0.02375
     w(72) c_e_flow(38)_ -0.02375
     w(72) c_u_surrogate(0)_ -303.2842896364192
     w(72) c_u_surrogate(1)_ -66.658803944391821
     w(72) c_u_surrogate(2)_ -5906.4474558154398
     w(72) c_u_surrogate(3)_ -14954.280718578444
     w(73) c_e_flow(17)_ -0.02375
     w(73) c_e_flow(18)_ 0.97624999999999995
     w(73) c_e_flow(19)_ -0.87875000000000003
     w(73) c_e_flow(38)_ -0.02375
     w(73) c_u_surrogate(0)_ -428.90875565851394
     w(73) c_u_surrogate(1)_ -47.134892294864038
     w(73) c_u_surrogate(2)_ -5906.4474558154398
     w(73) c_u_surrogate(3)_ -14954.280718578444
     w(74) c_e_flow(17)_ -0.02375
     w(74) c_e_flow(18)_ 0.97624999999999995
     w(74) c_e_flow(19)_ -0.02375
     w(74) c_e_flow(38)_ -0.87875000000000003
     w(74) c_u_surrogate(0)_ -428.90875565851394
     w(74) c_u_surrogate(1)_ -66.658803944391821
     w(74) c_u_surrogate(2)_ -4176.4890487291286
     w(74) c_u_surrogate(3)_ -14954.280718578444
     w(75) c_e_flow(17)_ -0.87875000000000003
     w(75) c_e_flow(18)_ 0.97624999999999995
     w(75) c_e_flow(19)_ -0.02375
     w(75) c_e_flow(38)_ -0.02375
     w(75) c_u_surrogate(0)_ -428.90875565851394
     w(75) c_u_surrogate(1)_ -66.658803944391821
     w(75) c_u_surrogate(2)_ -5906.4474558154398
     w(75) c_u_surrogate(3)_ -10574.273303874055
     w(76) c_e_flow(18)_ -0.02375
     w(76) c_e_flow(19)_ 0.097500000000000031
     w(76) c_e_flow(39)_ -0.02375
     w(76) c_u_surrogate(0)_ -340.06689922292776
     w(76) c_u_surrogate(1)_ -55.335708027370565
     w(76) c_u_surrogate(2)_ -7184.3573645578654
     w(76) c_u_surrogate(3)_ -22040.463408590571
     w(77) c_e_flow(18)_ -0.02375
     w(77) c_e_flow(19)_ 0.097500000000000031
     w(77) c_e_flow(39)_ -0.02375
     w(77) c_u_surrogate(0)_ -480.92722099522899
     w(77) c_u_surrogate(1)_ -39.128254387912598
     w(77) c_u_surrogate(2)_ -7184.3573645578654
     w(77) c_u_surrogate(3)_ -22040.463408590571
     w(78) c_e_flow(18)_ -0.02375
     w(78) c_e_flow(19)_ 0.95250000000000001
     w(78) c_e_flow(39)_ -0.87875000000000003
     w(78) c_u_surrogate(0)_ -480.92722099522899
     w(78) c_u_surrogate(1)_ -55.335708027370565
     w(78) c_u_surrogate(2)_ -5080.1078109463797
     w(78) c_u_surrogate(3)_ -22040.463408590571
     w(79) c_e_flow(18)_ -0.87875000000000003
     w(79) c_e_flow(19)_ 0.95250000000000001
     w(79) c_e_flow(39)_ -0.02375
     w(79) c_u_surrogate(0)_ -480.92722099522899
     w(79) c_u_surrogate(1)_ -55.335708027370565
     w(79) c_u_surrogate(2)_ -7184.3573645578654
     w(79) c_u_surrogate(3)_ -15584.961136708362
     w(80) c_e_flow(0)_ -0.87875000000000003
     w(80) c_e_flow(20)_ 0.97624999999999995
     w(80) c_e_flow(21)_ -0.02375
     w(80) c_e_flow(40)_ -0.02375
     w(80) c_u_surrogate(0)_ -5.266622890760055
     w(80) c_u_surrogate(1)_ -10.755016392383892
     w(80) c_u_surrogate(2)_ -8.0406344090200488
     w(80) c_u_surrogate(3)_ -6.0930437414172314
     w(81) c_e_flow(0)_ -0.02375
     w(81) c_e_flow(20)_ 0.97624999999999995
     w(81) c_e_flow(21)_ -0.87875000000000003
     w(81) c_e_flow(40)_ -0.02375
     w(81) c_u_surrogate(0)_ -7.4481295200174662
     w(81) c_u_surrogate(1)_ -7.6049450228271285
     w(81) c_u_surrogate(2)_ -8.0406344090200488
     w(81) c_u_surrogate(3)_ -6.0930437414172314
     w(82) c_e_flow(0)_ -0.02375
     w(82) c_e_flow(20)_ 0.97624999999999995
     w(82) c_e_flow(21)_ -0.02375
     w(82) c_e_flow(40)_ -0.87875000000000003
     w(82) c_u_surrogate(0)_ -7.4481295200174662
     w(82) c_u_surrogate(1)_ -10.755016392383892
     w(82) c_u_surrogate(2)_ -5.6855871156599651
     w(82) c_u_surrogate(3)_ -6.0930437414172314
     w(83) c_e_flow(0)_ -0.02375
     w(83) c_e_flow(20)_ 0.12124999999999997
     w(83) c_e_flow(21)_ -0.02375
     w(83) c_e_flow(40)_ -0.02375
     w(83) c_u_surrogate(0)_ -7.4481295200174662
     w(83) c_u_surrogate(1)_ -10.755016392383892
     w(83) c_u_surrogate(2)_ -8.0406344090200488
     w(83) c_u_surrogate(3)_ -4.3084325476223766
     w(84) c_e_flow(1)_ -0.87875000000000003
     w(84) c_e_flow(20)_ -0.02375
     w(84) c_e_flow(21)_ 1
     w(84) c_e_flow(22)_ -0.02375
     w(84) c_e_flow(41)_ -0.02375
     w(84) c_u_surrogate(0)_ -6.4315130974853423
     w(84) c_u_surrogate(1)_ -10.987406005356826
     w(84) c_u_surrogate(2)_ -10.987406005356824
     w(84) c_u_surrogate(3)_ -9.0955330490439632
     w(85) c_e_flow(1)_ -0.02375
     w(85) c_e_flow(20)_ -0.02375
     w(85) c_e_flow(21)_ 1
     w(85) c_e_flow(22)_ -0.87875000000000003
     w(85) c_e_flow(41)_ -0.02375
     w(85) c_u_surrogate(0)_ -9.0955330490439632
     w(85) c_u_surrogate(1)_ -7.769269294037608
     w(85) c_u_surrogate(2)_ -10.987406005356824
     w(85) c_u_surrogate(3)_ -9.0955330490439632
     w(86) c_e_flow(1)_ -0.02375
     w(86) c_e_flow(20)_ -0.02375
     w(86) c_e_flow(21)_ 1
     w(86) c_e_flow(22)_ -0.02375
     w(86) c_e_flow(41)_ -0.87875000000000003
     w(86) c_u_surrogate(0)_ -9.0955330490439632
     w(86) c_u_surrogate(1)_ -10.987406005356826
     w(86) c_u_surrogate(2)_ -7.7692692940376062
     w(86) c_u_surrogate(3)_ -9.0955330490439632
     w(87) c_e_flow(1)_ -0.02375
     w(87) c_e_flow(20)_ -0.87875000000000003
     w(87) c_e_flow(21)_ 1
     w(87) c_e_flow(22)_ -0.02375
     w(87) c_e_flow(41)_ -0.02375
     w(87) c_u_surrogate(0)_ -9.0955330490439632
     w(87) c_u_surrogate(1)_ -10.987406005356826
     w(87) c_u_surrogate(2)_ -10.987406005356824
     w(87) c_u_surrogate(3)_ -6.4315130974853423
     w(88) c_e_flow(2)_ -0.87875000000000003
     w(88) c_e_flow(21)_ -0.02375
     w(88) c_e_flow(22)_ 1
     w(88) c_e_flow(23)_ -0.02375
     w(88) c_e_flow(42)_ -0.02375
     w(88) c_u_surrogate(0)_ -8.175475027530716
     w(88) c_u_surrogate(1)_ -12.064666893072147
     w(88) c_u_surrogate(2)_ -15.89160467369642
     w(88) c_u_surrogate(3)_ -13.96867931226272
     w(89) c_e_flow(2)_ -0.02375
     w(89) c_e_flow(21)_ -0.02375
     w(89) c_e_flow(22)_ 1
     w(89) c_e_flow(23)_ -0.87875000000000003
     w(89) c_e_flow(42)_ -0.02375
     w(89) c_u_surrogate(0)_ -11.561867662776493
     w(89) c_u_surrogate(1)_ -8.5310077728481506
     w(89) c_u_surrogate(2)_ -15.89160467369642
     w(89) c_u_surrogate(3)_ -13.96867931226272
     w(90) c_e_flow(2)_ -0.02375
     w(90) c_e_flow(21)_ -0.02375
     w(90) c_e_flow(22)_ 1
     w(90) c_e_flow(23)_ -0.02375
     w(90) c_e_flow(42)_ -0.87875000000000003
     w(90) c_u_surrogate(0)_ -11.561867662776493
     w(90) c_u_surrogate(1)_ -12.064666893072147
     w(90) c_u_surrogate(2)_ -11.23706142870657
     w(90) c_u_surrogate(3)_ -13.96867931226272
     w(91) c_e_flow(2)_ -0.02375
     w(91) c_e_flow(21)_ -0.87875000000000003
     w(91) c_e_flow(22)_ 1
     w(91) c_e_flow(23)_ -0.02375
     w(91) c_e_flow(42)_ -0.02375
     w(91) c_u_surrogate(0)_ -11.561867662776493
     w(91) c_u_surrogate(1)_ -12.064666893072147
     w(91) c_u_surrogate(2)_ -15.89160467369642
     w(91) c_u_surrogate(3)_ -9.8773478659212106
     w(92) c_e_flow(3)_ -0.87875000000000003
     w(92) c_e_flow(22)_ -0.02375
     w(92) c_e_flow(23)_ 1
     w(92) c_e_flow(24)_ -0.02375
     w(92) c_e_flow(43)_ -0.02375
     w(92) c_u_surrogate(0)_ -10.502713296588325
     w(92) c_u_surrogate(1)_ -13.581021835667819
     w(92) c_u_surrogate(2)_ -23.281504538684381
     w(92) c_u_surrogate(3)_ -21.68019031652107
     w(93) c_e_flow(3)_ -0.02375
     w(93) c_e_flow(22)_ -0.02375
     w(93) c_e_flow(23)_ 1
     w(93) c_e_flow(24)_ -0.87875000000000003
     w(93) c_e_flow(43)_ -0.02375
     w(93) c_u_surrogate(0)_ -14.853079585751448
     w(93) c_u_surrogate(1)_ -9.6032326354432875
     w(93) c_u_surrogate(2)_ -23.281504538684381
     w(93) c_u_surrogate(3)_ -21.68019031652107
     w(94) c_e_flow(3)_ -0.02375
     w(94) c_e_flow(22)_ -0.02375
     w(94) c_e_flow(23)_ 1
     w(94) c_e_flow(24)_ -0.02375
     w(94) c_e_flow(43)_ -0.87875000000000003
     w(94) c_u_surrogate(0)_ -14.853079585751448
     w(94) c_u_surrogate(1)_ -13.581021835667819
     w(94) c_u_surrogate(2)_ -16.46250973552911
     w(94) c_u_surrogate(3)_ -21.68019031652107
     w(95) c_e_flow(3)_ -0.02375
     w(95) c_e_flow(22)_ -0.87875000000000003
     w(95) c_e_flow(23)_ 1
     w(95) c_e_flow(24)_ -0.02375
     w(95) c_e_flow(43)_ -0.02375
     w(95) c_u_surrogate(0)_ -14.853079585751448
     w(95) c_u_surrogate(1)_ -13.581021835667819
     w(95) c_u_surrogate(2)_ -23.281504538684381
     w(95) c_u_surrogate(3)_ -15.330209590226971
     w(96) c_e_flow(4)_ -0.87875000000000003
     w(96) c_e_flow(23)_ -0.02375
     w(96) c_e_flow(24)_ 1
     w(96) c_e_flow(25)_ -0.02375
     w(96) c_e_flow(44)_ -0.02375
     w(96) c_u_surrogate(0)_ -13.528360939051451
     w(96) c_u_surrogate(1)_ -15.430239905287136
     w(96) c_u_surrogate(2)_ -34.108378589610254
     w(96) c_u_surrogate(3)_ -33.771710473895432
     w(97) c_e_flow(4)_ -0.02375
     w(97) c_e_flow(23)_ -0.02375
     w(97) c_e_flow(24)_ 1
     w(97) c_e_flow(25)_ -0.87875000000000003
     w(97) c_e_flow(44)_ -0.02375
     w(97) c_u_surrogate(0)_ -19.13199151668498
     w(97) c_u_surrogate(1)_ -10.910827272363806
     w(97) c_u_surrogate(2)_ -34.108378589610254
     w(97) c_u_surrogate(3)_ -33.771710473895432
     w(98) c_e_flow(4)_ -0.02375
     w(98) c_e_flow(23)_ -0.02375
     w(98) c_e_flow(24)_ 1
     w(98) c_e_flow(25)_ -0.02375
     w(98) c_e_flow(44)_ -0.87875000000000003
     w(98) c_u_surrogate(0)_ -19.13199151668498
     w(98) c_u_surrogate(1)_ -15.430239905287136
     w(98) c_u_surrogate(2)_ -24.118265795991459
     w(98) c_u_surrogate(3)_ -33.771710473895432
     w(99) c_e_flow(4)_ -0.02375
     w(99) c_e_flow(23)_ -0.87875000000000003
     w(99) c_e_flow(24)_ 1
     w(99) c_e_flow(25)_ -0.02375
     w(99) c_e_flow(44)_ -0.02375
     w(99) c_u_surrogate(0)_ -19.13199151668498
     w(99) c_u_surrogate(1)_ -15.430239905287136
     w(99) c_u_surrogate(2)_ -34.108378589610254
     w(99) c_u_surrogate(3)_ -23.880205488360208
     w(100) c_e_flow(5)_ -0.87875000000000003
     w(100) c_e_flow(24)_ -0.02375
     w(100) c_e_flow(25)_ 1
     w(100) c_e_flow(26)_ -0.02375
     w(100) c_e_flow(45)_ -0.02375
     w(100) c_u_surrogate(0)_ -17.431910953276827
     w(100) c_u_surrogate(1)_ -17.585077158435933
     w(100) c_u_surrogate(2)_ -49.773149093148994
     w(100) c_u_surrogate(3)_ -52.646925557004636
     w(101) c_e_flow(5)_ -0.02375
     w(101) c_e_flow(24)_ -0.02375
     w(101) c_e_flow(25)_ 1
     w(101) c_e_flow(26)_ -0.87875000000000003
     w(101) c_e_flow(45)_ -0.02375
     w(101) c_u_surrogate(0)_ -24.652444888204194
     w(101) c_u_surrogate(1)_ -12.434527306418714
     w(101) c_u_surrogate(2)_ -49.773149093148994
     w(101) c_u_surrogate(3)_ -52.646925557004636
     w(102) c_e_flow(5)_ -0.02375
     w(102) c_e_flow(24)_ -0.02375
     w(102) c_e_flow(25)_ 1
     w(102) c_e_flow(26)_ -0.02375
     w(102) c_e_flow(45)_ -0.87875000000000003
     w(102) c_u_surrogate(0)_ -24.652444888204194
     w(102) c_u_surrogate(1)_ -17.585077158435933
     w(102) c_u_surrogate(2)_ -35.194931244774715
     w(102) c_u_surrogate(3)_ -52.646925557004636
     w(103) c_e_flow(5)_ -0.02375
     w(103) c_e_flow(24)_ -0.87875000000000003
     w(103) c_e_flow(25)_ 1
     w(103) c_e_flow(26)_ -0.02375
     w(103) c_e_flow(45)_ -0.02375
     w(103) c_u_surrogate(0)_ -24.652444888204194
     w(103) c_u_surrogate(1)_ -17.585077158435933
     w(103) c_u_surrogate(2)_ -49.773149093148994
     w(103) c_u_surrogate(3)_ -37.226998069981335
     w(104) c_e_flow(6)_ -0.87875000000000003
     w(104) c_e_flow(25)_ -0.02375
     w(104) c_e_flow(26)_ 1
     w(104) c_e_flow(27)_ -0.02375
     w(104) c_e_flow(46)_ -0.02375
     w(104) c_u_surrogate(0)_ -22.455472911414454
     w(104) c_u_surrogate(1)_ -20.0495392864546
     w(104) c_u_surrogate(2)_ -72.276332131213337
     w(104) c_u_surrogate(3)_ -82.034240434944749
     w(105) c_e_flow(6)_ -0.02375
     w(105) c_e_flow(25)_ -0.02375
     w(105) c_e_flow(26)_ 1
     w(105) c_e_flow(27)_ -0.87875000000000003
     w(105) c_e_flow(46)_ -0.02375
     w(105) c_u_surrogate(0)_ -31.756834340823968
     w(105) c_u_surrogate(1)_ -14.177165189118144
     w(105) c_u_surrogate(2)_ -72.276332131213337
     w(105) c_u_surrogate(3)_ -82.034240434944749
     w(106) c_e_flow(6)_ -0.02375
     w(106) c_e_flow(25)_ -0.02375
     w(106) c_e_flow(26)_ 1
     w(106) c_e_flow(27)_ -0.02375
     w(106) c_e_flow(46)_ -0.87875000000000003
     w(106) c_u_surrogate(0)_ -31.756834340823968
     w(106) c_u_surrogate(1)_ -20.0495392864546
     w(106) c_u_surrogate(2)_ -51.107084569272097
     w(106) c_u_surrogate(3)_ -82.034240434944749
     w(107) c_e_flow(6)_ -0.02375
     w(107) c_e_flow(25)_ -0.87875000000000003
     w(107) c_e_flow(26)_ 1
     w(107) c_e_flow(27)_ -0.02375
     w(107) c_e_flow(46)_ -0.02375
     w(107) c_u_surrogate(0)_ -31.756834340823968
     w(107) c_u_surrogate(1)_ -20.0495392864546
     w(107) c_u_surrogate(2)_ -72.276332131213337
     w(107) c_u_surrogate(3)_ -58.006967701037112
     w(108) c_e_flow(7)_ -0.87875000000000003
     w(108) c_e_flow(26)_ -0.02375
     w(108) c_e_flow(27)_ 1
     w(108) c_e_flow(28)_ -0.02375
     w(108) c_e_flow(47)_ -0.02375
     w(108) c_u_surrogate(0)_ -28.914774578419074
     w(108) c_u_surrogate(1)_ -22.84376642267403
     w(108) c_u_surrogate(2)_ -104.44867242948311
     w(108) c_u_surrogate(3)_ -127.70554972264443
     w(109) c_e_flow(7)_ -0.02375
     w(109) c_e_flow(26)_ -0.02375
     w(109) c_e_flow(27)_ 1
     w(109) c_e_flow(28)_ -0.87875000000000003
     w(109) c_e_flow(47)_ -0.02375
     w(109) c_u_surrogate(0)_ -40.891666361761047
     w(109) c_u_surrogate(1)_ -16.152982145314368
     w(109) c_u_surrogate(2)_ -104.44867242948311
     w(109) c_u_surrogate(3)_ -127.70554972264443
     w(110) c_e_flow(7)_ -0.02375
     w(110) c_e_flow(26)_ -0.02375
     w(110) c_e_flow(27)_ 1
     w(110) c_e_flow(28)_ -0.02375
     w(110) c_e_flow(47)_ -0.87875000000000003
     w(110) c_u_surrogate(0)_ -40.891666361761047
     w(110) c_u_surrogate(1)_ -22.84376642267403
     w(110) c_u_surrogate(2)_ -73.856364560819898
     w(110) c_u_surrogate(3)_ -127.70554972264443
     w(111) c_e_flow(7)_ -0.02375
     w(111) c_e_flow(26)_ -0.87875000000000003
     w(111) c_e_flow(27)_ 1
     w(111) c_e_flow(28)_ -0.02375
     w(111) c_e_flow(47)_ -0.02375
     w(111) c_u_surrogate(0)_ -40.891666361761047
     w(111) c_u_surrogate(1)_ -22.84376642267403
     w(111) c_u_surrogate(2)_ -104.44867242948311
     w(111) c_u_surrogate(3)_ -90.301460204037696
     w(112) c_e_flow(8)_ -0.87875000000000003
     w(112) c_e_flow(27)_ -0.02375
     w(112) c_e_flow(28)_ 1
     w(112) c_e_flow(29)_ -0.02375
     w(112) c_e_flow(48)_ -0.02375
     w(112) c_u_surrogate(0)_ -37.217472203513488
     w(112) c_u_surrogate(1)_ -25.998165394538539
     w(112) c_u_surrogate(2)_ -150.2793568859602
     w(112) c_u_surrogate(3)_ -198.58651935292809
     w(113) c_e_flow(8)_ -0.02375
     w(113) c_e_flow(27)_ -0.02375
     w(113) c_e_flow(28)_ 1
     w(113) c_e_flow(29)_ -0.87875000000000003
     w(113) c_e_flow(48)_ -0.02375
     w(113) c_u_surrogate(0)_ -52.633453947452459
     w(113) c_u_surrogate(1)_ -18.383479048887633
     w(113) c_u_surrogate(2)_ -150.2793568859602
     w(113) c_u_surrogate(3)_ -198.58651935292809
     w(114) c_e_flow(8)_ -0.02375
     w(114) c_e_flow(27)_ -0.02375
     w(114) c_e_flow(28)_ 1
     w(114) c_e_flow(29)_ -0.02375
     w(114) c_e_flow(48)_ -0.87875000000000003
     w(114) c_u_surrogate(0)_ -52.633453947452459
     w(114) c_u_surrogate(1)_ -25.998165394538539
     w(114) c_u_surrogate(2)_ -106.26355232641575
     w(114) c_u_surrogate(3)_ -198.58651935292809
     w(115) c_e_flow(8)_ -0.02375
     w(115) c_e_flow(27)_ -0.87875000000000003
     w(115) c_e_flow(28)_ 1
     w(115) c_e_flow(29)_ -0.02375
     w(115) c_e_flow(48)_ -0.02375
     w(115) c_u_surrogate(0)_ -52.633453947452459
     w(115) c_u_surrogate(1)_ -25.998165394538539
     w(115) c_u_surrogate(2)_ -150.2793568859602
     w(115) c_u_surrogate(3)_ -140.42187448668901
     w(116) c_e_flow(9)_ -0.87875000000000003
     w(116) c_e_flow(28)_ -0.02375
     w(116) c_e_flow(29)_ 1
     w(116) c_e_flow(30)_ -0.02375
     w(116) c_e_flow(49)_ -0.02375
     w(116) c_u_surrogate(0)_ -47.888148143242958
     w(116) c_u_surrogate(1)_ -29.550883913611472
     w(116) c_u_surrogate(2)_ -215.37657244170401
     w(116) c_u_surrogate(3)_ -308.4689938197339
     w(117) c_e_flow(9)_ -0.02375
     w(117) c_e_flow(28)_ -0.02375
     w(117) c_e_flow(29)_ 1
     w(117) c_e_flow(30)_ -0.87875000000000003
     w(117) c_e_flow(49)_ -0.02375
     w(117) c_u_surrogate(0)_ -67.724068581106138
     w(117) c_u_surrogate(1)_ -20.895630405371133
     w(117) c_u_surrogate(2)_ -215.37657244170401
     w(117) c_u_surrogate(3)_ -308.4689938197339
     w(118) c_e_flow(9)_ -0.02375
     w(118) c_e_flow(28)_ -0.02375
     w(118) c_e_flow(29)_ 1
     w(118) c_e_flow(30)_ -0.02375
     w(118) c_e_flow(49)_ -0.87875000000000003
     w(118) c_u_surrogate(0)_ -67.724068581106138
     w(118) c_u_surrogate(1)_ -29.550883913611472
     w(118) c_u_surrogate(2)_ -152.29423488224461
     w(118) c_u_surrogate(3)_ -308.4689938197339
     w(119) c_e_flow(9)_ -0.02375
     w(119) c_e_flow(28)_ -0.87875000000000003
     w(119) c_e_flow(29)_ 1
     w(119) c_e_flow(30)_ -0.02375
     w(119) c_e_flow(49)_ -0.02375
     w(119) c_u_surrogate(0)_ -67.724068581106138
     w(119) c_u_surrogate(1)_ -29.550883913611472
     w(119) c_u_surrogate(2)_ -215.37657244170401
     w(119) c_u_surrogate(3)_ -218.12051731572507
     w(120) c_e_flow(10)_ -0.87875000000000003
     w(120) c_e_flow(29)_ -0.02375
     w(120) c_e_flow(30)_ 1
     w(120) c_e_flow(31)_ -0.02375
     w(120) c_e_flow(50)_ -0.02375
     w(120) c_u_surrogate(0)_ -61.600784264727054
     w(120) c_u_surrogate(1)_ -33.546562508333544
     w(120) c_u_surrogate(2)_ -307.61103959205116
     w(120) c_u_surrogate(3)_ -478.65006929128737
     w(121) c_e_flow(10)_ -0.02375
     w(121) c_e_flow(29)_ -0.02375
     w(121) c_e_flow(30)_ 1
     w(121) c_e_flow(31)_ -0.87875000000000003
     w(121) c_e_flow(50)_ -0.02375
     w(121) c_u_surrogate(0)_ -87.116664559996138
     w(121) c_u_surrogate(1)_ -23.721001835141045
     w(121) c_u_surrogate(2)_ -307.61103959205116
     w(121) c_u_surrogate(3)_ -478.65006929128737
     w(122) c_e_flow(10)_ -0.02375
     w(122) c_e_flow(29)_ -0.02375
     w(122) c_e_flow(30)_ 1
     w(122) c_e_flow(31)_ -0.02375
     w(122) c_e_flow(50)_ -0.87875000000000003
     w(122) c_u_surrogate(0)_ -87.116664559996138
     w(122) c_u_surrogate(1)_ -33.546562508333544
     w(122) c_u_surrogate(2)_ -217.51385206338293
     w(122) c_u_surrogate(3)_ -478.65006929128737
     w(123) c_e_flow(10)_ -0.02375
     w(123) c_e_flow(29)_ -0.87875000000000003
     w(123) c_e_flow(30)_ 1
     w(123) c_e_flow(31)_ -0.02375
     w(123) c_e_flow(50)_ -0.02375
     w(123) c_u_surrogate(0)_ -87.116664559996138
     w(123) c_u_surrogate(1)_ -33.546562508333544
     w(123) c_u_surrogate(2)_ -307.61103959205116
     w(123) c_u_surrogate(3)_ -338.45670981128018
     w(124) c_e_flow(11)_ -0.87875000000000003
     w(124) c_e_flow(30)_ -0.02375
     w(124) c_e_flow(31)_ 1
     w(124) c_e_flow(32)_ -0.02375
     w(124) c_e_flow(51)_ -0.02375
     w(124) c_u_surrogate(0)_ -79.219823457989946
     w(124) c_u_surrogate(1)_ -38.035081138308051
     w(124) c_u_surrogate(2)_ -438.01309145089346
     w(124) c_u_surrogate(3)_ -741.99635281553503
     w(125) c_e_flow(11)_ -0.02375
     w(125) c_e_flow(30)_ -0.02375
     w(125) c_e_flow(31)_ 1
     w(125) c_e_flow(32)_ -0.87875000000000003
     w(125) c_e_flow(51)_ -0.02375
     w(125) c_u_surrogate(0)_ -112.03374874309165
     w(125) c_u_surrogate(1)_ -26.894863795878173
     w(125) c_u_surrogate(2)_ -438.01309145089346
     w(125) c_u_surrogate(3)_ -741.99635281553503
     w(126) c_e_flow(11)_ -0.02375
     w(126) c_e_flow(30)_ -0.02375
     w(126) c_e_flow(31)_ 1
     w(126) c_e_flow(32)_ -0.02375
     w(126) c_e_flow(51)_ -0.87875000000000003
     w(126) c_u_surrogate(0)_ -112.03374874309165
     w(126) c_u_surrogate(1)_ -38.035081138308051
     w(126) c_u_surrogate(2)_ -309.72202721341012
     w(126) c_u_surrogate(3)_ -741.99635281553503
     w(127) c_e_flow(11)_ -0.02375
     w(127) c_e_flow(30)_ -0.87875000000000003
     w(127) c_e_flow(31)_ 1
     w(127) c_e_flow(32)_ -0.02375
     w(127) c_e_flow(51)_ -0.02375
     w(127) c_u_surrogate(0)_ -112.03374874309165
     w(127) c_u_surrogate(1)_ -38.035081138308051
     w(127) c_u_surrogate(2)_ -438.01309145089346
     w(127) c_u_surrogate(3)_ -524.67065269155091
     w(128) c_e_flow(12)_ -0.87875000000000003
     w(128) c_e_flow(31)_ -0.02375
     w(128) c_e_flow(32)_ 1
     w(128) c_e_flow(33)_ -0.02375
     w(128) c_e_flow(52)_ -0.02375
     w(128) c_u_surrogate(0)_ -101.84980550455472
     w(128) c_u_surrogate(1)_ -43.068142878489887
     w(128) c_u_surrogate(2)_ -622.01924641860194
     w(128) c_u_surrogate(3)_ -1149.1955342413332
     w(129) c_e_flow(12)_ -0.02375
     w(129) c_e_flow(31)_ -0.02375
     w(129) c_e_flow(32)_ 1
     w(129) c_e_flow(33)_ -0.87875000000000003
     w(129) c_e_flow(52)_ -0.02375
     w(129) c_u_surrogate(0)_ -144.03737626960319
     w(129) c_u_surrogate(1)_ -30.453775882491314
     w(129) c_u_surrogate(2)_ -622.01924641860194
     w(129) c_u_surrogate(3)_ -1149.1955342413332
     w(130) c_e_flow(12)_ -0.02375
     w(130) c_e_flow(31)_ -0.02375
     w(130) c_e_flow(32)_ 1
     w(130) c_e_flow(33)_ -0.02375
     w(130) c_e_flow(52)_ -0.87875000000000003
     w(130) c_u_surrogate(0)_ -144.03737626960319
     w(130) c_u_surrogate(1)_ -43.068142878489887
     w(130) c_u_surrogate(2)_ -439.83402717113955
     w(130) c_u_surrogate(3)_ -1149.1955342413332
     w(131) c_e_flow(12)_ -0.02375
     w(131) c_e_flow(31)_ -0.87875000000000003
     w(131) c_e_flow(32)_ 1
     w(131) c_e_flow(33)_ -0.02375
     w(131) c_e_flow(52)_ -0.02375
     w(131) c_u_surrogate(0)_ -144.03737626960319
     w(131) c_u_surrogate(1)_ -43.068142878489887
     w(131) c_u_surrogate(2)_ -622.01924641860194
     w(131) c_u_surrogate(3)_ -812.60395517134418
     w(132) c_e_flow(13)_ -0.87875000000000003
     w(132) c_e_flow(32)_ -0.02375
     w(132) c_e_flow(33)_ 1
     w(132) c_e_flow(34)_ -0.02375
     w(132) c_e_flow(53)_ -0.02375
     w(132) c_u_surrogate(0)_ -130.88786875498892
     w(132) c_u_surrogate(1)_ -48.687362582693666
     w(132) c_u_surrogate(2)_ -881.1891843113234
     w(132) c_u_surrogate(3)_ -1778.345070330344
     w(133) c_e_flow(13)_ -0.02375
     w(133) c_e_flow(32)_ -0.02375
     w(133) c_e_flow(33)_ 1
     w(133) c_e_flow(34)_ -0.87875000000000003
     w(133) c_e_flow(53)_ -0.02375
     w(133) c_u_surrogate(0)_ -185.10339914341498
     w(133) c_u_surrogate(1)_ -34.427164240310873
     w(133) c_u_surrogate(2)_ -881.1891843113234
     w(133) c_u_surrogate(3)_ -1778.345070330344
     w(134) c_e_flow(13)_ -0.02375
     w(134) c_e_flow(32)_ -0.02375
     w(134) c_e_flow(33)_ 1
     w(134) c_e_flow(34)_ -0.02375
     w(134) c_e_flow(53)_ -0.87875000000000003
     w(134) c_u_surrogate(0)_ -185.10339914341498
     w(134) c_u_surrogate(1)_ -48.687362582693666
     w(134) c_u_surrogate(2)_ -623.09484773477925
     w(134) c_u_surrogate(3)_ -1778.345070330344
     w(135) c_e_flow(13)_ -0.02375
     w(135) c_e_flow(32)_ -0.87875000000000003
     w(135) c_e_flow(33)_ 1
     w(135) c_e_flow(34)_ -0.02375
     w(135) c_e_flow(53)_ -0.02375
     w(135) c_u_surrogate(0)_ -185.10339914341498
     w(135) c_u_surrogate(1)_ -48.687362582693666
     w(135) c_u_surrogate(2)_ -881.1891843113234
     w(135) c_u_surrogate(3)_ -1257.4798585202541
     w(136) c_e_flow(14)_ -0.87875000000000003
     w(136) c_e_flow(33)_ -0.02375
     w(136) c_e_flow(34)_ 1
     w(136) c_e_flow(35)_ -0.02375
     w(136) c_e_flow(54)_ -0.02375
     w(136) c_u_surrogate(0)_ -168.05182855708026
     w(136) c_u_surrogate(1)_ -54.883289559104377
     w(136) c_u_surrogate(2)_ -1245.4938505922478
     w(136) c_u_surrogate(3)_ -2749.5423506173256
     w(137) c_e_flow(14)_ -0.02375
     w(137) c_e_flow(33)_ -0.02375
     w(137) c_e_flow(34)_ 1
     w(137) c_e_flow(35)_ -0.87875000000000003
     w(137) c_e_flow(54)_ -0.02375
     w(137) c_u_surrogate(0)_ -237.6611751270211
     w(137) c_u_surrogate(1)_ -38.808346221067552
     w(137) c_u_surrogate(2)_ -1245.4938505922478
     w(137) c_u_surrogate(3)_ -2749.5423506173256
     w(138) c_e_flow(14)_ -0.02375
     w(138) c_e_flow(33)_ -0.02375
     w(138) c_e_flow(34)_ 1
     w(138) c_e_flow(35)_ -0.02375
     w(138) c_e_flow(54)_ -0.87875000000000003
     w(138) c_u_surrogate(0)_ -237.6611751270211
     w(138) c_u_surrogate(1)_ -54.883289559104377
     w(138) c_u_surrogate(2)_ -880.69714767992309
     w(138) c_u_surrogate(3)_ -2749.5423506173256
     w(139) c_e_flow(14)_ -0.02375
     w(139) c_e_flow(33)_ -0.87875000000000003
     w(139) c_e_flow(34)_ 1
     w(139) c_e_flow(35)_ -0.02375
     w(139) c_e_flow(54)_ -0.02375
     w(139) c_u_surrogate(0)_ -237.6611751270211
     w(139) c_u_surrogate(1)_ -54.883289559104377
     w(139) c_u_surrogate(2)_ -1245.4938505922478
     w(139) c_u_surrogate(3)_ -1944.2200412811105
     w(140) c_e_flow(15)_ -0.87875000000000003
     w(140) c_e_flow(34)_ -0.02375
     w(140) c_e_flow(35)_ 1
     w(140) c_e_flow(36)_ -0.02375
     w(140) c_e_flow(55)_ -0.02375
     w(140) c_u_surrogate(0)_ -215.28111580804352
     w(140) c_u_surrogate(1)_ -61.460796338136959
     w(140) c_u_surrogate(2)_ -1755.9524834849153
     w(140) c_u_surrogate(3)_ -4246.5557156773284
     w(141) c_e_flow(15)_ -0.02375
     w(141) c_e_flow(34)_ -0.02375
     w(141) c_e_flow(35)_ 1
     w(141) c_e_flow(36)_ -0.87875000000000003
     w(141) c_e_flow(55)_ -0.02375
     w(141) c_u_surrogate(0)_ -304.45347369854801
     w(141) c_u_surrogate(1)_ -43.459345867821973
     w(141) c_u_surrogate(2)_ -1755.9524834849153
     w(141) c_u_surrogate(3)_ -4246.5557156773284
     w(142) c_e_flow(15)_ -0.02375
     w(142) c_e_flow(34)_ -0.02375
     w(142) c_e_flow(35)_ 1
     w(142) c_e_flow(36)_ -0.02375
     w(142) c_e_flow(55)_ -0.87875000000000003
     w(142) c_u_surrogate(0)_ -304.45347369854801
     w(142) c_u_surrogate(1)_ -61.460796338136959
     w(142) c_u_surrogate(2)_ -1241.645908513543
     w(142) c_u_surrogate(3)_ -4246.5557156773284
     w(143) c_e_flow(15)_ -0.02375
     w(143) c_e_flow(34)_ -0.87875000000000003
     w(143) c_e_flow(35)_ 1
     w(143) c_e_flow(36)_ -0.02375
     w(143) c_e_flow(55)_ -0.02375
     w(143) c_u_surrogate(0)_ -304.45347369854801
     w(143) c_u_surrogate(1)_ -61.460796338136959
     w(143) c_u_surrogate(2)_ -1755.9524834849153
     w(143) c_u_surrogate(3)_ -3002.7683432419317
     w(144) c_e_flow(16)_ -0.87875000000000003
     w(144) c_e_flow(35)_ -0.02375
     w(144) c_e_flow(36)_ 1
     w(144) c_e_flow(37)_ -0.02375
     w(144) c_e_flow(56)_ -0.02375
     w(144) c_u_surrogate(0)_ -274.16351117340366
     w(144) c_u_surrogate(1)_ -67.639414612764057
     w(144) c_u_surrogate(2)_ -2465.3879004043783
     w(144) c_u_surrogate(3)_ -6546.5729033520111
     w(145) c_e_flow(16)_ -0.02375
     w(145) c_e_flow(35)_ -0.02375
     w(145) c_e_flow(36)_ 1
     w(145) c_e_flow(37)_ -0.87875000000000003
     w(145) c_e_flow(56)_ -0.02375
     w(145) c_u_surrogate(0)_ -387.72575580925502
     w(145) c_u_surrogate(1)_ -47.828288748173918
     w(145) c_u_surrogate(2)_ -2465.3879004043783
     w(145) c_u_surrogate(3)_ -6546.5729033520111
     w(146) c_e_flow(16)_ -0.02375
     w(146) c_e_flow(35)_ -0.02375
     w(146) c_e_flow(36)_ 1
     w(146) c_e_flow(37)_ -0.02375
     w(146) c_e_flow(56)_ -0.87875000000000003
     w(146) c_u_surrogate(0)_ -387.72575580925502
     w(146) c_u_surrogate(1)_ -67.639414612764057
     w(146) c_u_surrogate(2)_ -1743.2925026312009
     w(146) c_u_surrogate(3)_ -6546.5729033520111
     w(147) c_e_flow(16)_ -0.02375
     w(147) c_e_flow(35)_ -0.87875000000000003
     w(147) c_e_flow(36)_ 1
     w(147) c_e_flow(37)_ -0.02375
     w(147) c_e_flow(56)_ -0.02375
     w(147) c_u_surrogate(0)_ -387.72575580925502
     w(147) c_u_surrogate(1)_ -67.639414612764057
     w(147) c_u_surrogate(2)_ -2465.3879004043783
     w(147) c_u_surrogate(3)_ -4629.1260934923121
     w(148) c_e_flow(17)_ -0.87875000000000003
     w(148) c_e_flow(36)_ -0.02375
     w(148) c_e_flow(37)_ 1
     w(148) c_e_flow(38)_ -0.02375
     w(148) c_e_flow(57)_ -0.02375
     w(148) c_u_surrogate(0)_ -343.87820146862902
     w(148) c_u_surrogate(1)_ -71.177729411063197
     w(148) c_u_surrogate(2)_ -3424.5429501748172
     w(148) c_u_surrogate(3)_ -10049.710733951611
     w(149) c_e_flow(17)_ -0.02375
     w(149) c_e_flow(36)_ -0.02375
     w(149) c_e_flow(37)_ 1
     w(149) c_e_flow(38)_ -0.87875000000000003
     w(149) c_e_flow(57)_ -0.02375
     w(149) c_u_surrogate(0)_ -486.31721632140273
     w(149) c_u_surrogate(1)_ -50.330255136023958
     w(149) c_u_surrogate(2)_ -3424.5429501748172
     w(149) c_u_surrogate(3)_ -10049.710733951611
     w(150) c_e_flow(17)_ -0.02375
     w(150) c_e_flow(36)_ -0.02375
     w(150) c_e_flow(37)_ 1
     w(150) c_e_flow(38)_ -0.02375
     w(150) c_e_flow(57)_ -0.87875000000000003
     w(150) c_u_surrogate(0)_ -486.31721632140273
     w(150) c_u_surrogate(1)_ -71.177729411063197
     w(150) c_u_surrogate(2)_ -2421.5175425331986
     w(150) c_u_surrogate(3)_ -10049.710733951611
     w(151) c_e_flow(17)_ -0.02375
     w(151) c_e_flow(36)_ -0.87875000000000003
     w(151) c_e_flow(37)_ 1
     w(151) c_e_flow(38)_ -0.02375
     w(151) c_e_flow(57)_ -0.02375
     w(151) c_u_surrogate(0)_ -486.31721632140273
     w(151) c_u_surrogate(1)_ -71.177729411063197
     w(151) c_u_surrogate(2)_ -3424.5429501748172
     w(151) c_u_surrogate(3)_ -7106.2186089404204
     w(152) c_e_flow(18)_ -0.87875000000000003
     w(152) c_e_flow(37)_ -0.02375
     w(152) c_e_flow(38)_ 1
     w(152) c_e_flow(39)_ -0.02375
     w(152) c_e_flow(58)_ -0.02375
     w(152) c_u_surrogate(0)_ -415.75919783596009
     w(152) c_u_surrogate(1)_ -68.034219883857801
     w(152) c_u_surrogate(2)_ -4596.8595872154783
     w(152) c_u_surrogate(3)_ -15254.624138859879
     w(153) c_e_flow(18)_ -0.02375
     w(153) c_e_flow(37)_ -0.02375
     w(153) c_e_flow(38)_ 1
     w(153) c_e_flow(39)_ -0.87875000000000003
     w(153) c_e_flow(58)_ -0.02375
     w(153) c_u_surrogate(0)_ -587.97229626097339
     w(153) c_u_surrogate(1)_ -48.107458232612494
     w(153) c_u_surrogate(2)_ -4596.8595872154783
     w(153) c_u_surrogate(3)_ -15254.624138859879
     w(154) c_e_flow(18)_ -0.02375
     w(154) c_e_flow(37)_ -0.02375
     w(154) c_e_flow(38)_ 1
     w(154) c_e_flow(39)_ -0.02375
     w(154) c_e_flow(58)_ -0.87875000000000003
     w(154) c_u_surrogate(0)_ -587.97229626097339
     w(154) c_u_surrogate(1)_ -68.034219883857801
     w(154) c_u_surrogate(2)_ -3250.470586282458
     w(154) c_u_surrogate(3)_ -15254.624138859879
     w(155) c_e_flow(18)_ -0.02375
     w(155) c_e_flow(37)_ -0.87875000000000003
     w(155) c_e_flow(38)_ 1
     w(155) c_e_flow(39)_ -0.02375
     w(155) c_e_flow(58)_ -0.02375
     w(155) c_u_surrogate(0)_ -587.97229626097339
     w(155) c_u_surrogate(1)_ -68.034219883857801
     w(155) c_u_surrogate(2)_ -4596.8595872154783
     w(155) c_u_surrogate(3)_ -10786.648173039819
     w(156) c_e_flow(19)_ -0.87875000000000003
     w(156) c_e_flow(38)_ -0.02375
     w(156) c_e_flow(39)_ 0.97624999999999995
     w(156) c_e_flow(59)_ -0.02375
     w(156) c_u_surrogate(0)_ -466.15812425745366
     w(156) c_u_surrogate(1)_ -56.402342309399728
     w(156) c_u_surrogate(2)_ -5584.1204940546631
     w(156) c_u_surrogate(3)_ -22465.308679419748
     w(157) c_e_flow(19)_ -0.02375
     w(157) c_e_flow(38)_ -0.02375
     w(157) c_e_flow(39)_ 0.12124999999999997
     w(157) c_e_flow(59)_ -0.02375
     w(157) c_u_surrogate(0)_ -659.24714153529339
     w(157) c_u_surrogate(1)_ -39.88247872178146
     w(157) c_u_surrogate(2)_ -5584.1204940546631
     w(157) c_u_surrogate(3)_ -22465.308679419748
     w(158) c_e_flow(19)_ -0.02375
     w(158) c_e_flow(38)_ -0.02375
     w(158) c_e_flow(39)_ 0.97624999999999995
     w(158) c_e_flow(59)_ -0.87875000000000003
     w(158) c_u_surrogate(0)_ -659.24714153529339
     w(158) c_u_surrogate(1)_ -56.402342309399728
     w(158) c_u_surrogate(2)_ -3948.5694683088268
     w(158) c_u_surrogate(3)_ -22465.308679419748
     w(159) c_e_flow(19)_ -0.02375
     w(159) c_e_flow(38)_ -0.87875000000000003
     w(159) c_e_flow(39)_ 0.97624999999999995
     w(159) c_e_flow(59)_ -0.02375
     w(159) c_u_surrogate(0)_ -659.24714153529339
     w(159) c_u_surrogate(1)_ -56.402342309399728
     w(159) c_u_surrogate(2)_ -5584.1204940546631
     w(159) c_u_surrogate(3)_ -15885.372108666705
     w(160) c_e_flow(20)_ -0.87875000000000003
     w(160) c_e_flow(40)_ 0.97624999999999995
     w(160) c_e_flow(41)_ -0.02375
     w(160) c_e_flow(60)_ -0.02375
     w(160) c_u_surrogate(0)_ -8.5796120545308643
     w(160) c_u_surrogate(1)_ -17.172892228895154
     w(160) c_u_surrogate(2)_ -9.7762774087741029
     w(160) c_u_surrogate(3)_ -8.0761745294915901
     w(161) c_e_flow(20)_ -0.02375
     w(161) c_e_flow(40)_ 0.97624999999999995
     w(161) c_e_flow(41)_ -0.87875000000000003
     w(161) c_e_flow(60)_ -0.02375
     w(161) c_u_surrogate(0)_ -12.133403727417241
     w(161) c_u_surrogate(1)_ -12.143068547637528
     w(161) c_u_surrogate(2)_ -9.7762774087741029
     w(161) c_u_surrogate(3)_ -8.0761745294915901
     w(162) c_e_flow(20)_ -0.02375
     w(162) c_e_flow(40)_ 0.97624999999999995
     w(162) c_e_flow(41)_ -0.02375
     w(162) c_e_flow(60)_ -0.87875000000000003
     w(162) c_u_surrogate(0)_ -12.133403727417241
     w(162) c_u_surrogate(1)_ -17.172892228895154
     w(162) c_u_surrogate(2)_ -6.9128720505050163
     w(162) c_u_surrogate(3)_ -8.0761745294915901
     w(163) c_e_flow(20)_ -0.02375
     w(163) c_e_flow(40)_ 0.12124999999999997
     w(163) c_e_flow(41)_ -0.02375
     w(163) c_e_flow(60)_ -0.02375
     w(163) c_u_surrogate(0)_ -12.133403727417241
     w(163) c_u_surrogate(1)_ -17.172892228895154
     w(163) c_u_surrogate(2)_ -9.7762774087741029
     w(163) c_u_surrogate(3)_ -5.7107177758495782
     w(164) c_e_flow(21)_ -0.87875000000000003
     w(164) c_e_flow(40)_ -0.02375
     w(164) c_e_flow(41)_ 1
     w(164) c_e_flow(42)_ -0.02375
     w(164) c_e_flow(61)_ -0.02375
     w(164) c_u_surrogate(0)_ -9.8773478659212106
     w(164) c_u_surrogate(1)_ -15.891604673696424
     w(164) c_u_surrogate(2)_ -12.064666893072143
     w(164) c_u_surrogate(3)_ -11.561867662776493
     w(165) c_e_flow(21)_ -0.02375
     w(165) c_e_flow(40)_ -0.02375
     w(165) c_e_flow(41)_ 1
     w(165) c_e_flow(42)_ -0.87875000000000003
     w(165) c_e_flow(61)_ -0.02375
     w(165) c_u_surrogate(0)_ -13.968679312262724
     w(165) c_u_surrogate(1)_ -11.237061428706573
     w(165) c_u_surrogate(2)_ -12.064666893072143
     w(165) c_u_surrogate(3)_ -11.561867662776493
     w(166) c_e_flow(21)_ -0.02375
     w(166) c_e_flow(40)_ -0.02375
     w(166) c_e_flow(41)_ 1
     w(166) c_e_flow(42)_ -0.02375
     w(166) c_e_flow(61)_ -0.87875000000000003
     w(166) c_u_surrogate(0)_ -13.968679312262724
     w(166) c_u_surrogate(1)_ -15.891604673696424
     w(166) c_u_surrogate(2)_ -8.5310077728481488
     w(166) c_u_surrogate(3)_ -11.561867662776493
     w(167) c_e_flow(21)_ -0.02375
     w(167) c_e_flow(40)_ -0.87875000000000003
     w(167) c_e_flow(41)_ 1
     w(167) c_e_flow(42)_ -0.02375
     w(167) c_e_flow(61)_ -0.02375
     w(167) c_u_surrogate(0)_ -13.968679312262724
     w(167) c_u_surrogate(1)_ -15.891604673696424
     w(167) c_u_surrogate(2)_ -12.064666893072143
     w(167) c_u_surrogate(3)_ -8.175475027530716
     w(168) c_e_flow(22)_ -0.87875000000000003
     w(168) c_e_flow(41)_ -0.02375
     w(168) c_e_flow(42)_ 1
     w(168) c_e_flow(43)_ -0.02375
     w(168) c_e_flow(62)_ -0.02375
     w(168) c_u_surrogate(0)_ -12.056691704053915
     w(168) c_u_surrogate(1)_ -16.146399690316837
     w(168) c_u_surrogate(2)_ -16.146399690316837
     w(168) c_u_surrogate(3)_ -17.050736925224228
     w(169) c_e_flow(22)_ -0.02375
     w(169) c_e_flow(41)_ -0.02375
     w(169) c_e_flow(42)_ 1
     w(169) c_e_flow(43)_ -0.87875000000000003
     w(169) c_e_flow(62)_ -0.02375
     w(169) c_u_surrogate(0)_ -17.050736925224232
     w(169) c_u_surrogate(1)_ -11.417228712771406
     w(169) c_u_surrogate(2)_ -16.146399690316837
     w(169) c_u_surrogate(3)_ -17.050736925224228
     w(170) c_e_flow(22)_ -0.02375
     w(170) c_e_flow(41)_ -0.02375
     w(170) c_e_flow(42)_ 1
     w(170) c_e_flow(43)_ -0.02375
     w(170) c_e_flow(62)_ -0.87875000000000003
     w(170) c_u_surrogate(0)_ -17.050736925224232
     w(170) c_u_surrogate(1)_ -16.146399690316837
     w(170) c_u_surrogate(2)_ -11.417228712771406
     w(170) c_u_surrogate(3)_ -17.050736925224228
     w(171) c_e_flow(22)_ -0.02375
     w(171) c_e_flow(41)_ -0.87875000000000003
     w(171) c_e_flow(42)_ 1
     w(171) c_e_flow(43)_ -0.02375
     w(171) c_e_flow(62)_ -0.02375
     w(171) c_u_surrogate(0)_ -17.050736925224232
     w(171) c_u_surrogate(1)_ -16.146399690316837
     w(171) c_u_surrogate(2)_ -16.146399690316837
     w(171) c_u_surrogate(3)_ -12.056691704053915
     w(172) c_e_flow(23)_ -0.87875000000000003
     w(172) c_e_flow(42)_ -0.02375
     w(172) c_e_flow(43)_ 1
     w(172) c_e_flow(44)_ -0.02375
     w(172) c_e_flow(63)_ -0.02375
     w(172) c_u_surrogate(0)_ -15.103969644550864
     w(172) c_u_surrogate(1)_ -17.166174787709153
     w(172) c_u_surrogate(2)_ -22.386435939789791
     w(172) c_u_surrogate(3)_ -25.605513962920114
     w(173) c_e_flow(23)_ -0.02375
     w(173) c_e_flow(42)_ -0.02375
     w(173) c_e_flow(43)_ 1
     w(173) c_e_flow(44)_ -0.87875000000000003
     w(173) c_e_flow(63)_ -0.02375
     w(173) c_u_surrogate(0)_ -21.360238716995369
     w(173) c_u_surrogate(1)_ -12.138318599422686
     w(173) c_u_surrogate(2)_ -22.386435939789791
     w(173) c_u_surrogate(3)_ -25.605513962920114
     w(174) c_e_flow(23)_ -0.02375
     w(174) c_e_flow(42)_ -0.02375
     w(174) c_e_flow(43)_ 1
     w(174) c_e_flow(44)_ -0.02375
     w(174) c_e_flow(63)_ -0.87875000000000003
     w(174) c_u_surrogate(0)_ -21.360238716995369
     w(174) c_u_surrogate(1)_ -17.166174787709153
     w(174) c_u_surrogate(2)_ -15.829600659623605
     w(174) c_u_surrogate(3)_ -25.605513962920114
     w(175) c_e_flow(23)_ -0.02375
     w(175) c_e_flow(42)_ -0.87875000000000003
     w(175) c_e_flow(43)_ 1
     w(175) c_e_flow(44)_ -0.02375
     w(175) c_e_flow(63)_ -0.02375
     w(175) c_u_surrogate(0)_ -21.360238716995369
     w(175) c_u_surrogate(1)_ -17.166174787709153
     w(175) c_u_surrogate(2)_ -22.386435939789791
     w(175) c_u_surrogate(3)_ -18.10583255894764
     w(176) c_e_flow(24)_ -0.87875000000000003
     w(176) c_e_flow(43)_ -0.02375
     w(176) c_e_flow(44)_ 1
     w(176) c_e_flow(45)_ -0.02375
     w(176) c_e_flow(64)_ -0.02375
     w(176) c_u_surrogate(0)_ -19.154532210611869
     w(176) c_u_surrogate(1)_ -18.699575206292618
     w(176) c_u_surrogate(2)_ -31.536766528538834
     w(176) c_u_surrogate(3)_ -38.873479446990586
     w(177) c_e_flow(24)_ -0.02375
     w(177) c_e_flow(43)_ -0.02375
     w(177) c_e_flow(44)_ 1
     w(177) c_e_flow(45)_ -0.87875000000000003
     w(177) c_e_flow(64)_ -0.02375
     w(177) c_u_surrogate(0)_ -27.088599233159606
     w(177) c_u_surrogate(1)_ -13.222596433677344
     w(177) c_u_surrogate(2)_ -31.536766528538834
     w(177) c_u_surrogate(3)_ -38.873479446990586
     w(178) c_e_flow(24)_ -0.02375
     w(178) c_e_flow(43)_ -0.02375
     w(178) c_e_flow(44)_ 1
     w(178) c_e_flow(45)_ -0.02375
     w(178) c_e_flow(64)_ -0.87875000000000003
     w(178) c_u_surrogate(0)_ -27.088599233159606
     w(178) c_u_surrogate(1)_ -18.699575206292618
     w(178) c_u_surrogate(2)_ -22.299861469026748
     w(178) c_u_surrogate(3)_ -38.873479446990586
     w(179) c_e_flow(24)_ -0.02375
     w(179) c_e_flow(43)_ -0.87875000000000003
     w(179) c_e_flow(44)_ 1
     w(179) c_e_flow(45)_ -0.02375
     w(179) c_e_flow(64)_ -0.02375
     w(179) c_u_surrogate(0)_ -27.088599233159606
     w(179) c_u_surrogate(1)_ -18.699575206292618
     w(179) c_u_surrogate(2)_ -31.536766528538834
     w(179) c_u_surrogate(3)_ -27.487700925282926
     w(180) c_e_flow(25)_ -0.87875000000000003
     w(180) c_e_flow(44)_ -0.02375
     w(180) c_e_flow(45)_ 1
     w(180) c_e_flow(46)_ -0.02375
     w(180) c_e_flow(65)_ -0.02375
     w(180) c_u_surrogate(0)_ -24.439183123160412
     w(180) c_u_surrogate(1)_ -20.652226013706244
     w(180) c_u_surrogate(2)_ -44.733309125141417
     w(180) c_u_surrogate(3)_ -59.403037014221319
     w(181) c_e_flow(25)_ -0.02375
     w(181) c_e_flow(44)_ -0.02375
     w(181) c_e_flow(45)_ 1
     w(181) c_e_flow(46)_ -0.87875000000000003
     w(181) c_e_flow(65)_ -0.02375
     w(181) c_u_surrogate(0)_ -34.562224226093107
     w(181) c_u_surrogate(1)_ -14.603329060888903
     w(181) c_u_surrogate(2)_ -44.733309125141417
     w(181) c_u_surrogate(3)_ -59.403037014221319
     w(182) c_e_flow(25)_ -0.02375
     w(182) c_e_flow(44)_ -0.02375
     w(182) c_e_flow(45)_ 1
     w(182) c_e_flow(46)_ -0.02375
     w(182) c_e_flow(65)_ -0.87875000000000003
     w(182) c_u_surrogate(0)_ -34.562224226093107
     w(182) c_u_surrogate(1)_ -20.652226013706244
     w(182) c_u_surrogate(2)_ -31.631226227301564
     w(182) c_u_surrogate(3)_ -59.403037014221319
     w(183) c_e_flow(25)_ -0.02375
     w(183) c_e_flow(44)_ -0.87875000000000003
     w(183) c_e_flow(45)_ 1
     w(183) c_e_flow(46)_ -0.02375
     w(183) c_e_flow(65)_ -0.02375
     w(183) c_u_surrogate(0)_ -34.562224226093107
     w(183) c_u_surrogate(1)_ -20.652226013706244
     w(183) c_u_surrogate(2)_ -44.733309125141417
     w(183) c_u_surrogate(3)_ -42.004290295831382
     w(184) c_e_flow(26)_ -0.87875000000000003
     w(184) c_e_flow(45)_ -0.02375
     w(184) c_e_flow(46)_ 1
     w(184) c_e_flow(47)_ -0.02375
     w(184) c_e_flow(66)_ -0.02375
     w(184) c_u_surrogate(0)_ -31.27987213758777
     w(184) c_u_surrogate(1)_ -22.992548172248718
     w(184) c_u_surrogate(2)_ -63.605722731895924
     w(184) c_u_surrogate(3)_ -91.129477413508653
     w(185) c_e_flow(26)_ -0.02375
     w(185) c_e_flow(45)_ -0.02375
     w(185) c_e_flow(46)_ 1
     w(185) c_e_flow(47)_ -0.87875000000000003
     w(185) c_e_flow(66)_ -0.02375
     w(185) c_u_surrogate(0)_ -44.23641940627293
     w(185) c_u_surrogate(1)_ -16.25818672935543
     w(185) c_u_surrogate(2)_ -63.605722731895924
     w(185) c_u_surrogate(3)_ -91.129477413508653
     w(186) c_e_flow(26)_ -0.02375
     w(186) c_e_flow(45)_ -0.02375
     w(186) c_e_flow(46)_ 1
     w(186) c_e_flow(47)_ -0.02375
     w(186) c_e_flow(66)_ -0.87875000000000003
     w(186) c_u_surrogate(0)_ -44.23641940627293
     w(186) c_u_surrogate(1)_ -22.992548172248718
     w(186) c_u_surrogate(2)_ -44.97603786599494
     w(186) c_u_surrogate(3)_ -91.129477413508653
     w(187) c_e_flow(26)_ -0.02375
     w(187) c_e_flow(45)_ -0.87875000000000003
     w(187) c_e_flow(46)_ 1
     w(187) c_e_flow(47)_ -0.02375
     w(187) c_e_flow(66)_ -0.02375
     w(187) c_u_surrogate(0)_ -44.23641940627293
     w(187) c_u_surrogate(1)_ -22.992548172248718
     w(187) c_u_surrogate(2)_ -63.605722731895924
     w(187) c_u_surrogate(3)_ -64.438271445078286
     w(188) c_e_flow(27)_ -0.87875000000000003
     w(188) c_e_flow(46)_ -0.02375
     w(188) c_e_flow(47)_ 1
     w(188) c_e_flow(48)_ -0.02375
     w(188) c_e_flow(67)_ -0.02375
     w(188) c_u_surrogate(0)_ -40.102951269031557
     w(188) c_u_surrogate(1)_ -25.719854819286486
     w(188) c_u_surrogate(2)_ -90.459227186794422
     w(188) c_u_surrogate(3)_ -140.12371927736422
     w(189) c_e_flow(27)_ -0.02375
     w(189) c_e_flow(46)_ -0.02375
     w(189) c_e_flow(47)_ 1
     w(189) c_e_flow(48)_ -0.87875000000000003
     w(189) c_e_flow(67)_ -0.02375
     w(189) c_u_surrogate(0)_ -56.714137575851751
     w(189) c_u_surrogate(1)_ -18.186683753850978
     w(189) c_u_surrogate(2)_ -90.459227186794422
     w(189) c_u_surrogate(3)_ -140.12371927736422
     w(190) c_e_flow(27)_ -0.02375
     w(190) c_e_flow(46)_ -0.02375
     w(190) c_e_flow(47)_ 1
     w(190) c_e_flow(48)_ -0.02375
     w(190) c_e_flow(67)_ -0.87875000000000003
     w(190) c_u_surrogate(0)_ -56.714137575851751
     w(190) c_u_surrogate(1)_ -25.719854819286486
     w(190) c_u_surrogate(2)_ -63.964332964676835
     w(190) c_u_surrogate(3)_ -140.12371927736422
     w(191) c_e_flow(27)_ -0.02375
     w(191) c_e_flow(46)_ -0.87875000000000003
     w(191) c_e_flow(47)_ 1
     w(191) c_e_flow(48)_ -0.02375
     w(191) c_e_flow(67)_ -0.02375
     w(191) c_u_surrogate(0)_ -56.714137575851751
     w(191) c_u_surrogate(1)_ -25.719854819286486
     w(191) c_u_surrogate(2)_ -90.459227186794422
     w(191) c_u_surrogate(3)_ -99.082432106104392
     w(192) c_e_flow(28)_ -0.87875000000000003
     w(192) c_e_flow(47)_ -0.02375
     w(192) c_e_flow(48)_ 1
     w(192) c_e_flow(49)_ -0.02375
     w(192) c_e_flow(68)_ -0.02375
     w(192) c_u_surrogate(0)_ -51.463008612519978
     w(192) c_u_surrogate(1)_ -28.851542633998832
     w(192) c_u_surrogate(2)_ -128.53729670139188
     w(192) c_u_surrogate(3)_ -215.74565670291474
     w(193) c_e_flow(28)_ -0.02375
     w(193) c_e_flow(47)_ -0.02375
     w(193) c_e_flow(48)_ 1
     w(193) c_e_flow(49)_ -0.87875000000000003
     w(193) c_e_flow(68)_ -0.02375
     w(193) c_u_surrogate(0)_ -72.779684740349154
     w(193) c_u_surrogate(1)_ -20.401121444193361
     w(193) c_u_surrogate(2)_ -128.53729670139188
     w(193) c_u_surrogate(3)_ -215.74565670291474
     w(194) c_e_flow(28)_ -0.02375
     w(194) c_e_flow(47)_ -0.02375
     w(194) c_e_flow(48)_ 1
     w(194) c_e_flow(49)_ -0.02375
     w(194) c_e_flow(68)_ -0.87875000000000003
     w(194) c_u_surrogate(0)_ -72.779684740349154
     w(194) c_u_surrogate(1)_ -28.851542633998832
     w(194) c_u_surrogate(2)_ -90.88959413294144
     w(194) c_u_surrogate(3)_ -215.74565670291474
     w(195) c_e_flow(28)_ -0.02375
     w(195) c_e_flow(47)_ -0.87875000000000003
     w(195) c_e_flow(48)_ 1
     w(195) c_e_flow(49)_ -0.02375
     w(195) c_e_flow(68)_ -0.02375
     w(195) c_u_surrogate(0)_ -72.779684740349154
     w(195) c_u_surrogate(1)_ -28.851542633998832
     w(195) c_u_surrogate(2)_ -128.53729670139188
     w(195) c_u_surrogate(3)_ -152.55521686617595
     w(196) c_e_flow(29)_ -0.87875000000000003
     w(196) c_e_flow(48)_ -0.02375
     w(196) c_e_flow(49)_ 1
     w(196) c_e_flow(50)_ -0.02375
     w(196) c_e_flow(69)_ -0.02375
     w(196) c_u_surrogate(0)_ -66.076303491095217
     w(196) c_u_surrogate(1)_ -32.417307104949387
     w(196) c_u_surrogate(2)_ -182.39127398552105
     w(196) c_u_surrogate(3)_ -332.41964321402099
     w(197) c_e_flow(29)_ -0.02375
     w(197) c_e_flow(48)_ -0.02375
     w(197) c_e_flow(49)_ 1
     w(197) c_e_flow(50)_ -0.87875000000000003
     w(197) c_e_flow(69)_ -0.02375
     w(197) c_u_surrogate(0)_ -93.446004548587553
     w(197) c_u_surrogate(1)_ -22.92249768171656
     w(197) c_u_surrogate(2)_ -182.39127398552105
     w(197) c_u_surrogate(3)_ -332.41964321402099
     w(198) c_e_flow(29)_ -0.02375
     w(198) c_e_flow(48)_ -0.02375
     w(198) c_e_flow(49)_ 1
     w(198) c_e_flow(50)_ -0.02375
     w(198) c_e_flow(69)_ -0.87875000000000003
     w(198) c_u_surrogate(0)_ -93.446004548587553
     w(198) c_u_surrogate(1)_ -32.417307104949387
     w(198) c_u_surrogate(2)_ -128.97010666441548
     w(198) c_u_surrogate(3)_ -332.41964321402099
     w(199) c_e_flow(29)_ -0.02375
     w(199) c_e_flow(48)_ -0.87875000000000003
     w(199) c_e_flow(49)_ 1
     w(199) c_e_flow(50)_ -0.02375
     w(199) c_e_flow(69)_ -0.02375
     w(199) c_u_surrogate(0)_ -93.446004548587553
     w(199) c_u_surrogate(1)_ -32.417307104949387
     w(199) c_u_surrogate(2)_ -182.39127398552105
     w(199) c_u_surrogate(3)_ -235.05618391624694
     w(200) c_e_flow(30)_ -0.87875000000000003
     w(200) c_e_flow(49)_ -0.02375
     w(200) c_e_flow(50)_ 1
     w(200) c_e_flow(51)_ -0.02375
     w(200) c_e_flow(70)_ -0.02375
     w(200) c_u_surrogate(0)_ -84.864745280882275
     w(200) c_u_surrogate(1)_ -36.456153689642797
     w(200) c_u_surrogate(2)_ -258.39669169630724
     w(200) c_u_surrogate(3)_ -512.36635916395494
     w(201) c_e_flow(30)_ -0.02375
     w(201) c_e_flow(49)_ -0.02375
     w(201) c_e_flow(50)_ 1
     w(201) c_e_flow(51)_ -0.87875000000000003
     w(201) c_e_flow(70)_ -0.02375
     w(201) c_u_surrogate(0)_ -120.01687374356183
     w(201) c_u_surrogate(1)_ -25.778393489925396
     w(201) c_u_surrogate(2)_ -258.39669169630724
     w(201) c_u_surrogate(3)_ -512.36635916395494
     w(202) c_e_flow(30)_ -0.02375
     w(202) c_e_flow(49)_ -0.02375
     w(202) c_e_flow(50)_ 1
     w(202) c_e_flow(51)_ -0.02375
     w(202) c_e_flow(70)_ -0.87875000000000003
     w(202) c_u_surrogate(0)_ -120.01687374356183
     w(202) c_u_surrogate(1)_ -36.456153689642797
     w(202) c_u_surrogate(2)_ -182.71405293462851
     w(202) c_u_surrogate(3)_ -512.36635916395494
     w(203) c_e_flow(30)_ -0.02375
     w(203) c_e_flow(49)_ -0.87875000000000003
     w(203) c_e_flow(50)_ 1
     w(203) c_e_flow(51)_ -0.02375
     w(203) c_e_flow(70)_ -0.02375
     w(203) c_u_surrogate(0)_ -120.01687374356183
     w(203) c_u_surrogate(1)_ -36.456153689642797
     w(203) c_u_surrogate(2)_ -258.39669169630724
     w(203) c_u_surrogate(3)_ -362.29772701669475
     w(204) c_e_flow(31)_ -0.87875000000000003
     w(204) c_e_flow(50)_ -0.02375
     w(204) c_e_flow(51)_ 1
     w(204) c_e_flow(52)_ -0.02375
     w(204) c_e_flow(71)_ -0.02375
     w(204) c_u_surrogate(0)_ -109.01182868124741
     w(204) c_u_surrogate(1)_ -41.014031973021872
     w(204) c_u_surrogate(2)_ -365.47231703115847
     w(204) c_u_surrogate(3)_ -789.80375358862534
     w(205) c_e_flow(31)_ -0.02375
     w(205) c_e_flow(50)_ -0.02375
     w(205) c_e_flow(51)_ 1
     w(205) c_e_flow(52)_ -0.87875000000000003
     w(205) c_e_flow(71)_ -0.02375
     w(205) c_u_surrogate(0)_ -154.16600658011242
     w(205) c_u_surrogate(1)_ -29.001300131925639
     w(205) c_u_surrogate(2)_ -365.47231703115847
     w(205) c_u_surrogate(3)_ -789.80375358862534
     w(206) c_e_flow(31)_ -0.02375
     w(206) c_e_flow(50)_ -0.02375
     w(206) c_e_flow(51)_ 1
     w(206) c_e_flow(52)_ -0.02375
     w(206) c_e_flow(71)_ -0.87875000000000003
     w(206) c_u_surrogate(0)_ -154.16600658011242
     w(206) c_u_surrogate(1)_ -41.014031973021872
     w(206) c_u_surrogate(2)_ -258.42795370869192
     w(206) c_u_surrogate(3)_ -789.80375358862534
     w(207) c_e_flow(31)_ -0.02375
     w(207) c_e_flow(50)_ -0.87875000000000003
     w(207) c_e_flow(51)_ 1
     w(207) c_e_flow(52)_ -0.02375
     w(207) c_e_flow(71)_ -0.02375
     w(207) c_u_surrogate(0)_ -154.16600658011242
     w(207) c_u_surrogate(1)_ -41.014031973021872
     w(207) c_u_surrogate(2)_ -365.47231703115847
     w(207) c_u_surrogate(3)_ -558.47558996910595
     w(208) c_e_flow(32)_ -0.87875000000000003
     w(208) c_e_flow(51)_ -0.02375
     w(208) c_e_flow(52)_ 1
     w(208) c_e_flow(53)_ -0.02375
     w(208) c_e_flow(72)_ -0.02375
     w(208) c_u_surrogate(0)_ -140.03041851898317
     w(208) c_u_surrogate(1)_ -46.139390978681973
     w(208) c_u_surrogate(2)_ -516.07807933101424
     w(208) c_u_surrogate(3)_ -1217.39979143439
     w(209) c_e_flow(32)_ -0.02375
     w(209) c_e_flow(51)_ -0.02375
     w(209) c_e_flow(52)_ 1
     w(209) c_e_flow(53)_ -0.87875000000000003
     w(209) c_e_flow(72)_ -0.02375
     w(209) c_u_surrogate(0)_ -198.03291701432659
     w(209) c_u_surrogate(1)_ -32.625476240843433
     w(209) c_u_surrogate(2)_ -516.07807933101424
     w(209) c_u_surrogate(3)_ -1217.39979143439
     w(210) c_e_flow(32)_ -0.02375
     w(210) c_e_flow(51)_ -0.02375
     w(210) c_e_flow(52)_ 1
     w(210) c_e_flow(53)_ -0.02375
     w(210) c_e_flow(72)_ -0.87875000000000003
     w(210) c_u_surrogate(0)_ -198.03291701432659
     w(210) c_u_surrogate(1)_ -46.139390978681973
     w(210) c_u_surrogate(2)_ -364.92230951668921
     w(210) c_u_surrogate(3)_ -1217.39979143439
     w(211) c_e_flow(32)_ -0.02375
     w(211) c_e_flow(51)_ -0.87875000000000003
     w(211) c_e_flow(52)_ 1
     w(211) c_e_flow(53)_ -0.02375
     w(211) c_e_flow(72)_ -0.02375
     w(211) c_u_surrogate(0)_ -198.03291701432659
     w(211) c_u_surrogate(1)_ -46.139390978681973
     w(211) c_u_surrogate(2)_ -516.07807933101424
     w(211) c_u_surrogate(3)_ -860.83164793834567
     w(212) c_e_flow(33)_ -0.87875000000000003
     w(212) c_e_flow(52)_ -0.02375
     w(212) c_e_flow(53)_ 1
     w(212) c_e_flow(54)_ -0.02375
     w(212) c_e_flow(73)_ -0.02375
     w(212) c_u_surrogate(0)_ -179.83447462754174
     w(212) c_u_surrogate(1)_ -51.869592904943246
     w(212) c_u_surrogate(2)_ -727.5871308563195
     w(212) c_u_surrogate(3)_ -1876.1558254020276
     w(213) c_e_flow(33)_ -0.02375
     w(213) c_e_flow(52)_ -0.02375
     w(213) c_e_flow(53)_ 1
     w(213) c_e_flow(54)_ -0.87875000000000003
     w(213) c_e_flow(73)_ -0.02375
     w(213) c_u_surrogate(0)_ -254.32435300050975
     w(213) c_u_surrogate(1)_ -36.677340880471
     w(213) c_u_surrogate(2)_ -727.5871308563195
     w(213) c_u_surrogate(3)_ -1876.1558254020276
     w(214) c_e_flow(33)_ -0.02375
     w(214) c_e_flow(52)_ -0.02375
     w(214) c_e_flow(53)_ 1
     w(214) c_e_flow(54)_ -0.02375
     w(214) c_e_flow(73)_ -0.87875000000000003
     w(214) c_u_surrogate(0)_ -254.32435300050975
     w(214) c_u_surrogate(1)_ -51.869592904943246
     w(214) c_u_surrogate(2)_ -514.48179413256742
     w(214) c_u_surrogate(3)_ -1876.1558254020276
     w(215) c_e_flow(33)_ -0.02375
     w(215) c_e_flow(52)_ -0.87875000000000003
     w(215) c_e_flow(53)_ 1
     w(215) c_e_flow(54)_ -0.02375
     w(215) c_e_flow(73)_ -0.02375
     w(215) c_u_surrogate(0)_ -254.32435300050975
     w(215) c_u_surrogate(1)_ -51.869592904943246
     w(215) c_u_surrogate(2)_ -727.5871308563195
     w(215) c_u_surrogate(3)_ -1326.6425067044179
     w(216) c_e_flow(34)_ -0.87875000000000003
     w(216) c_e_flow(53)_ -0.02375
     w(216) c_e_flow(54)_ 1
     w(216) c_e_flow(55)_ -0.02375
     w(216) c_e_flow(74)_ -0.02375
     w(216) c_u_surrogate(0)_ -230.77719091504011
     w(216) c_u_surrogate(1)_ -58.185950838183587
     w(216) c_u_surrogate(2)_ -1024.1077401781472
     w(216) c_u_surrogate(3)_ -2890.4219517666079
     w(217) c_e_flow(34)_ -0.02375
     w(217) c_e_flow(53)_ -0.02375
     w(217) c_e_flow(54)_ 1
     w(217) c_e_flow(55)_ -0.87875000000000003
     w(217) c_e_flow(74)_ -0.02375
     w(217) c_u_surrogate(0)_ -326.36823327841472
     w(217) c_u_surrogate(1)_ -41.14368040746669
     w(217) c_u_surrogate(2)_ -1024.1077401781472
     w(217) c_u_surrogate(3)_ -2890.4219517666079
     w(218) c_e_flow(34)_ -0.02375
     w(218) c_e_flow(53)_ -0.02375
     w(218) c_e_flow(54)_ 1
     w(218) c_e_flow(55)_ -0.02375
     w(218) c_e_flow(74)_ -0.87875000000000003
     w(218) c_u_surrogate(0)_ -326.36823327841472
     w(218) c_u_surrogate(1)_ -58.185950838183587
     w(218) c_u_surrogate(2)_ -724.15352774559881
     w(218) c_u_surrogate(3)_ -2890.4219517666079
     w(219) c_e_flow(34)_ -0.02375
     w(219) c_e_flow(53)_ -0.87875000000000003
     w(219) c_e_flow(54)_ 1
     w(219) c_e_flow(55)_ -0.02375
     w(219) c_e_flow(74)_ -0.02375
     w(219) c_u_surrogate(0)_ -326.36823327841472
     w(219) c_u_surrogate(1)_ -58.185950838183587
     w(219) c_u_surrogate(2)_ -1024.1077401781472
     w(219) c_u_surrogate(3)_ -2043.8369625846244
     w(220) c_e_flow(35)_ -0.87875000000000003
     w(220) c_e_flow(54)_ -0.02375
     w(220) c_e_flow(55)_ 1
     w(220) c_e_flow(56)_ -0.02375
     w(220) c_e_flow(75)_ -0.02375
     w(220) c_u_surrogate(0)_ -295.51454382764427
     w(220) c_u_surrogate(1)_ -64.868908803216911
     w(220) c_u_surrogate(2)_ -1438.5590914732745
     w(220) c_u_surrogate(3)_ -4450.1555486263214
     w(221) c_e_flow(35)_ -0.02375
     w(221) c_e_flow(54)_ -0.02375
     w(221) c_e_flow(55)_ 1
     w(221) c_e_flow(56)_ -0.87875000000000003
     w(221) c_e_flow(75)_ -0.02375
     w(221) c_u_surrogate(0)_ -417.92067575955292
     w(221) c_u_surrogate(1)_ -45.869245302926416
     w(221) c_u_surrogate(2)_ -1438.5590914732745
     w(221) c_u_surrogate(3)_ -4450.1555486263214
     w(222) c_e_flow(35)_ -0.02375
     w(222) c_e_flow(54)_ -0.02375
     w(222) c_e_flow(55)_ 1
     w(222) c_e_flow(56)_ -0.02375
     w(222) c_e_flow(75)_ -0.87875000000000003
     w(222) c_u_surrogate(0)_ -417.92067575955292
     w(222) c_u_surrogate(1)_ -64.868908803216911
     w(222) c_u_surrogate(2)_ -1017.2148887183115
     w(222) c_u_surrogate(3)_ -4450.1555486263214
     w(223) c_e_flow(35)_ -0.02375
     w(223) c_e_flow(54)_ -0.87875000000000003
     w(223) c_e_flow(55)_ 1
     w(223) c_e_flow(56)_ -0.02375
     w(223) c_e_flow(75)_ -0.02375
     w(223) c_u_surrogate(0)_ -417.92067575955292
     w(223) c_u_surrogate(1)_ -64.868908803216911
     w(223) c_u_surrogate(2)_ -1438.5590914732745
     w(223) c_u_surrogate(3)_ -3146.7351657686127
     w(224) c_e_flow(36)_ -0.87875000000000003
     w(224) c_e_flow(55)_ -0.02375
     w(224) c_e_flow(56)_ 1
     w(224) c_e_flow(57)_ -0.02375
     w(224) c_e_flow(76)_ -0.02375
     w(224) c_u_surrogate(0)_ -376.21828373967321
     w(224) c_u_surrogate(1)_ -71.076219854069123
     w(224) c_u_surrogate(2)_ -2013.149727949301
     w(224) c_u_surrogate(3)_ -6841.3840739069446
     w(225) c_e_flow(36)_ -0.02375
     w(225) c_e_flow(55)_ -0.02375
     w(225) c_e_flow(56)_ 1
     w(225) c_e_flow(57)_ -0.87875000000000003
     w(225) c_e_flow(76)_ -0.02375
     w(225) c_u_surrogate(0)_ -532.05299927737519
     w(225) c_u_surrogate(1)_ -50.258477039918205
     w(225) c_u_surrogate(2)_ -2013.149727949301
     w(225) c_u_surrogate(3)_ -6841.3840739069446
     w(226) c_e_flow(36)_ -0.02375
     w(226) c_e_flow(55)_ -0.02375
     w(226) c_e_flow(56)_ 1
     w(226) c_e_flow(57)_ -0.02375
     w(226) c_e_flow(76)_ -0.87875000000000003
     w(226) c_u_surrogate(0)_ -532.05299927737519
     w(226) c_u_surrogate(1)_ -71.076219854069123
     w(226) c_u_surrogate(2)_ -1423.5118241768039
     w(226) c_u_surrogate(3)_ -6841.3840739069446
     w(227) c_e_flow(36)_ -0.02375
     w(227) c_e_flow(55)_ -0.87875000000000003
     w(227) c_e_flow(56)_ 1
     w(227) c_e_flow(57)_ -0.02375
     w(227) c_e_flow(76)_ -0.02375
     w(227) c_u_surrogate(0)_ -532.05299927737519
     w(227) c_u_surrogate(1)_ -71.076219854069123
     w(227) c_u_surrogate(2)_ -2013.149727949301
     w(227) c_u_surrogate(3)_ -4837.5890713612489
     w(228) c_e_flow(37)_ -0.87875000000000003
     w(228) c_e_flow(56)_ -0.02375
     w(228) c_e_flow(57)_ 1
     w(228) c_e_flow(58)_ -0.02375
     w(228) c_e_flow(77)_ -0.02375
     w(228) c_u_surrogate(0)_ -471.75538947979345
     w(228) c_u_surrogate(1)_ -74.446939062935542
     w(228) c_u_surrogate(2)_ -2787.8524330482778
     w(228) c_u_surrogate(3)_ -10476.23811152411
     w(229) c_e_flow(37)_ -0.02375
     w(229) c_e_flow(56)_ -0.02375
     w(229) c_e_flow(57)_ 1
     w(229) c_e_flow(58)_ -0.87875000000000003
     w(229) c_e_flow(77)_ -0.02375
     w(229) c_u_surrogate(0)_ -667.16286992492564
     w(229) c_u_surrogate(1)_ -52.641935449983393
     w(229) c_u_surrogate(2)_ -2787.8524330482778
     w(229) c_u_surrogate(3)_ -10476.23811152411
     w(230) c_e_flow(37)_ -0.02375
     w(230) c_e_flow(56)_ -0.02375
     w(230) c_e_flow(57)_ 1
     w(230) c_e_flow(58)_ -0.02375
     w(230) c_e_flow(77)_ -0.87875000000000003
     w(230) c_u_surrogate(0)_ -667.16286992492564
     w(230) c_u_surrogate(1)_ -74.446939062935542
     w(230) c_u_surrogate(2)_ -1971.3093603558527
     w(230) c_u_surrogate(3)_ -10476.23811152411
     w(231) c_e_flow(37)_ -0.02375
     w(231) c_e_flow(56)_ -0.87875000000000003
     w(231) c_e_flow(57)_ 1
     w(231) c_e_flow(58)_ -0.02375
     w(231) c_e_flow(77)_ -0.02375
     w(231) c_u_surrogate(0)_ -667.16286992492564
     w(231) c_u_surrogate(1)_ -74.446939062935542
     w(231) c_u_surrogate(2)_ -2787.8524330482778
     w(231) c_u_surrogate(3)_ -7407.8190099836474
     w(232) c_e_flow(38)_ -0.87875000000000003
     w(232) c_e_flow(57)_ -0.02375
     w(232) c_e_flow(58)_ 1
     w(232) c_e_flow(59)_ -0.02375
     w(232) c_e_flow(78)_ -0.02375
     w(232) c_u_surrogate(0)_ -570.24113736055972
     w(232) c_u_surrogate(1)_ -70.842978970248751
     w(232) c_u_surrogate(2)_ -3731.3497401645318
     w(232) c_u_surrogate(3)_ -15867.77400106023
     w(233) c_e_flow(38)_ -0.02375
     w(233) c_e_flow(57)_ -0.02375
     w(233) c_e_flow(58)_ 1
     w(233) c_e_flow(59)_ -0.87875000000000003
     w(233) c_e_flow(78)_ -0.02375
     w(233) c_u_surrogate(0)_ -806.4427502783625
     w(233) c_u_surrogate(1)_ -50.093550829318879
     w(233) c_u_surrogate(2)_ -3731.3497401645318
     w(233) c_u_surrogate(3)_ -15867.77400106023
     w(234) c_e_flow(38)_ -0.02375
     w(234) c_e_flow(57)_ -0.02375
     w(234) c_e_flow(58)_ 1
     w(234) c_e_flow(59)_ -0.02375
     w(234) c_e_flow(78)_ -0.87875000000000003
     w(234) c_u_surrogate(0)_ -806.4427502783625
     w(234) c_u_surrogate(1)_ -70.842978970248751
     w(234) c_u_surrogate(2)_ -2638.4627042490024
     w(234) c_u_surrogate(3)_ -15867.77400106023
     w(235) c_e_flow(38)_ -0.02375
     w(235) c_e_flow(57)_ -0.87875000000000003
     w(235) c_e_flow(58)_ 1
     w(235) c_e_flow(59)_ -0.02375
     w(235) c_e_flow(78)_ -0.02375
     w(235) c_u_surrogate(0)_ -806.4427502783625
     w(235) c_u_surrogate(1)_ -70.842978970248751
     w(235) c_u_surrogate(2)_ -3731.3497401645318
     w(235) c_u_surrogate(3)_ -11220.210598485284
     w(236) c_e_flow(39)_ -0.87875000000000003
     w(236) c_e_flow(58)_ -0.02375
     w(236) c_e_flow(59)_ 0.97624999999999995
     w(236) c_e_flow(79)_ -0.02375
     w(236) c_u_surrogate(0)_ -639.27872276823939
     w(236) c_u_surrogate(1)_ -58.579360375467893
     w(236) c_u_surrogate(2)_ -4522.5836582264428
     w(236) c_u_surrogate(3)_ -23332.424846096106
     w(237) c_e_flow(39)_ -0.02375
     w(237) c_e_flow(58)_ -0.02375
     w(237) c_e_flow(59)_ 0.12124999999999997
     w(237) c_e_flow(79)_ -0.02375
     w(237) c_u_surrogate(0)_ -904.07663987539411
     w(237) c_u_surrogate(1)_ -41.421862959063887
     w(237) c_u_surrogate(2)_ -4522.5836582264428
     w(237) c_u_surrogate(3)_ -23332.424846096106
     w(238) c_e_flow(39)_ -0.02375
     w(238) c_e_flow(58)_ -0.02375
     w(238) c_e_flow(59)_ 0.97624999999999995
     w(238) c_e_flow(79)_ -0.87875000000000003
     w(238) c_u_surrogate(0)_ -904.07663987539411
     w(238) c_u_surrogate(1)_ -58.579360375467893
     w(238) c_u_surrogate(2)_ -3197.949573215381
     w(238) c_u_surrogate(3)_ -23332.424846096106
     w(239) c_e_flow(39)_ -0.02375
     w(239) c_e_flow(58)_ -0.87875000000000003
     w(239) c_e_flow(59)_ 0.97624999999999995
     w(239) c_e_flow(79)_ -0.02375
     w(239) c_u_surrogate(0)_ -904.07663987539411
     w(239) c_u_surrogate(1)_ -58.579360375467893
     w(239) c_u_surrogate(2)_ -4522.5836582264428
     w(239) c_u_surrogate(3)_ -16498.515830200045
     w(240) c_e_flow(40)_ -0.87875000000000003
     w(240) c_e_flow(60)_ 0.97624999999999995
     w(240) c_e_flow(61)_ -0.02375
     w(240) c_e_flow(80)_ -0.02375
     w(240) c_u_surrogate(0)_ -13.794604916056121
     w(240) c_u_surrogate(1)_ -26.578295512043336
     w(240) c_u_surrogate(2)_ -11.669718814186979
     w(240) c_u_surrogate(3)_ -10.572641717507986
     w(241) c_e_flow(40)_ -0.02375
     w(241) c_e_flow(60)_ 0.97624999999999995
     w(241) c_e_flow(61)_ -0.87875000000000003
     w(241) c_e_flow(80)_ -0.02375
     w(241) c_u_surrogate(0)_ -19.508517359865142
     w(241) c_u_surrogate(1)_ -18.793692988945825
     w(241) c_u_surrogate(2)_ -11.669718814186979
     w(241) c_u_surrogate(3)_ -10.572641717507986
     w(242) c_e_flow(40)_ -0.02375
     w(242) c_e_flow(60)_ 0.97624999999999995
     w(242) c_e_flow(61)_ -0.02375
     w(242) c_e_flow(80)_ -0.87875000000000003
     w(242) c_u_surrogate(0)_ -19.508517359865142
     w(242) c_u_surrogate(1)_ -26.578295512043336
     w(242) c_u_surrogate(2)_ -8.2517373080518492
     w(242) c_u_surrogate(3)_ -10.572641717507986
     w(243) c_e_flow(40)_ -0.02375
     w(243) c_e_flow(60)_ 0.12124999999999997
     w(243) c_e_flow(61)_ -0.02375
     w(243) c_e_flow(80)_ -0.02375
     w(243) c_u_surrogate(0)_ -19.508517359865142
     w(243) c_u_surrogate(1)_ -26.578295512043336
     w(243) c_u_surrogate(2)_ -11.669718814186979
     w(243) c_u_surrogate(3)_ -7.4759866535056831
     w(244) c_e_flow(41)_ -0.87875000000000003
     w(244) c_e_flow(60)_ -0.02375
     w(244) c_e_flow(61)_ 1
     w(244) c_e_flow(62)_ -0.02375
     w(244) c_e_flow(81)_ -0.02375
     w(244) c_u_surrogate(0)_ -15.330209590226968
     w(244) c_u_surrogate(1)_ -23.281504538684388
     w(244) c_u_surrogate(2)_ -13.581021835667819
     w(244) c_u_surrogate(3)_ -14.853079585751445
     w(245) c_e_flow(41)_ -0.02375
     w(245) c_e_flow(60)_ -0.02375
     w(245) c_e_flow(61)_ 1
     w(245) c_e_flow(62)_ -0.87875000000000003
     w(245) c_e_flow(81)_ -0.02375
     w(245) c_u_surrogate(0)_ -21.680190316521067
     w(245) c_u_surrogate(1)_ -16.462509735529117
     w(245) c_u_surrogate(2)_ -13.581021835667819
     w(245) c_u_surrogate(3)_ -14.853079585751445
     w(246) c_e_flow(41)_ -0.02375
     w(246) c_e_flow(60)_ -0.02375
     w(246) c_e_flow(61)_ 1
     w(246) c_e_flow(62)_ -0.02375
     w(246) c_e_flow(81)_ -0.87875000000000003
     w(246) c_u_surrogate(0)_ -21.680190316521067
     w(246) c_u_surrogate(1)_ -23.281504538684388
     w(246) c_u_surrogate(2)_ -9.6032326354432875
     w(246) c_u_surrogate(3)_ -14.853079585751445
     w(247) c_e_flow(41)_ -0.02375
     w(247) c_e_flow(60)_ -0.87875000000000003
     w(247) c_e_flow(61)_ 1
     w(247) c_e_flow(62)_ -0.02375
     w(247) c_e_flow(81)_ -0.02375
     w(247) c_u_surrogate(0)_ -21.680190316521067
     w(247) c_u_surrogate(1)_ -23.281504538684388
     w(247) c_u_surrogate(2)_ -13.581021835667819
     w(247) c_u_surrogate(3)_ -10.502713296588324
     w(248) c_e_flow(42)_ -0.87875000000000003
     w(248) c_e_flow(61)_ -0.02375
     w(248) c_e_flow(62)_ 1
     w(248) c_e_flow(63)_ -0.02375
     w(248) c_e_flow(82)_ -0.02375
     w(248) c_u_surrogate(0)_ -18.105832558947643
     w(248) c_u_surrogate(1)_ -22.386435939789799
     w(248) c_u_surrogate(2)_ -17.166174787709149
     w(248) c_u_surrogate(3)_ -21.360238716995372
     w(249) c_e_flow(42)_ -0.02375
     w(249) c_e_flow(61)_ -0.02375
     w(249) c_e_flow(62)_ 1
     w(249) c_e_flow(63)_ -0.87875000000000003
     w(249) c_e_flow(82)_ -0.02375
     w(249) c_u_surrogate(0)_ -25.605513962920117
     w(249) c_u_surrogate(1)_ -15.829600659623608
     w(249) c_u_surrogate(2)_ -17.166174787709149
     w(249) c_u_surrogate(3)_ -21.360238716995372
     w(250) c_e_flow(42)_ -0.02375
     w(250) c_e_flow(61)_ -0.02375
     w(250) c_e_flow(62)_ 1
     w(250) c_e_flow(63)_ -0.02375
     w(250) c_e_flow(82)_ -0.87875000000000003
     w(250) c_u_surrogate(0)_ -25.605513962920117
     w(250) c_u_surrogate(1)_ -22.386435939789799
     w(250) c_u_surrogate(2)_ -12.138318599422682
     w(250) c_u_surrogate(3)_ -21.360238716995372
     w(251) c_e_flow(42)_ -0.02375
     w(251) c_e_flow(61)_ -0.87875000000000003
     w(251) c_e_flow(62)_ 1
     w(251) c_e_flow(63)_ -0.02375
     w(251) c_e_flow(82)_ -0.02375
     w(251) c_u_surrogate(0)_ -25.605513962920117
     w(251) c_u_surrogate(1)_ -22.386435939789799
     w(251) c_u_surrogate(2)_ -17.166174787709149
     w(251) c_u_surrogate(3)_ -15.103969644550865
     w(252) c_e_flow(43)_ -0.87875000000000003
     w(252) c_e_flow(62)_ -0.02375
     w(252) c_e_flow(63)_ 1
     w(252) c_e_flow(64)_ -0.02375
     w(252) c_e_flow(83)_ -0.02375
     w(252) c_u_surrogate(0)_ -22.121642060352787
     w(252) c_u_surrogate(1)_ -22.70436114292966
     w(252) c_u_surrogate(2)_ -22.704361142929653
     w(252) c_u_surrogate(3)_ -31.284726223714006
     w(253) c_e_flow(43)_ -0.02375
     w(253) c_e_flow(62)_ -0.02375
     w(253) c_e_flow(63)_ 1
     w(253) c_e_flow(64)_ -0.87875000000000003
     w(253) c_e_flow(83)_ -0.02375
     w(253) c_u_surrogate(0)_ -31.284726223714006
     w(253) c_u_surrogate(1)_ -16.054407726673915
     w(253) c_u_surrogate(2)_ -22.704361142929653
     w(253) c_u_surrogate(3)_ -31.284726223714006
     w(254) c_e_flow(43)_ -0.02375
     w(254) c_e_flow(62)_ -0.02375
     w(254) c_e_flow(63)_ 1
     w(254) c_e_flow(64)_ -0.02375
     w(254) c_e_flow(83)_ -0.87875000000000003
     w(254) c_u_surrogate(0)_ -31.284726223714006
     w(254) c_u_surrogate(1)_ -22.70436114292966
     w(254) c_u_surrogate(2)_ -16.054407726673912
     w(254) c_u_surrogate(3)_ -31.284726223714006
     w(255) c_e_flow(43)_ -0.02375
     w(255) c_e_flow(62)_ -0.87875000000000003
     w(255) c_e_flow(63)_ 1
     w(255) c_e_flow(64)_ -0.02375
     w(255) c_e_flow(83)_ -0.02375
     w(255) c_u_surrogate(0)_ -31.284726223714006
     w(255) c_u_surrogate(1)_ -22.70436114292966
     w(255) c_u_surrogate(2)_ -22.704361142929653
     w(255) c_u_surrogate(3)_ -22.121642060352787
     w(256) c_e_flow(44)_ -0.87875000000000003
     w(256) c_e_flow(63)_ -0.02375
     w(256) c_e_flow(64)_ 1
     w(256) c_e_flow(65)_ -0.02375
     w(256) c_e_flow(84)_ -0.02375
     w(256) c_u_surrogate(0)_ -27.554914756078261
     w(256) c_u_surrogate(1)_ -23.791829648539206
     w(256) c_u_surrogate(2)_ -30.810835715365698
     w(256) c_u_surrogate(3)_ -46.438168211945936
     w(257) c_e_flow(44)_ -0.02375
     w(257) c_e_flow(63)_ -0.02375
     w(257) c_e_flow(64)_ 1
     w(257) c_e_flow(65)_ -0.87875000000000003
     w(257) c_e_flow(84)_ -0.02375
     w(257) c_u_surrogate(0)_ -38.968534158080409
     w(257) c_u_surrogate(1)_ -16.823364081317226
     w(257) c_u_surrogate(2)_ -30.810835715365698
     w(257) c_u_surrogate(3)_ -46.438168211945936
     w(258) c_e_flow(44)_ -0.02375
     w(258) c_e_flow(63)_ -0.02375
     w(258) c_e_flow(64)_ 1
     w(258) c_e_flow(65)_ -0.02375
     w(258) c_e_flow(84)_ -0.87875000000000003
     w(258) c_u_surrogate(0)_ -38.968534158080409
     w(258) c_u_surrogate(1)_ -23.791829648539206
     w(258) c_u_surrogate(2)_ -21.786550868359758
     w(258) c_u_surrogate(3)_ -46.438168211945936
     w(259) c_e_flow(44)_ -0.02375
     w(259) c_e_flow(63)_ -0.87875000000000003
     w(259) c_e_flow(64)_ 1
     w(259) c_e_flow(65)_ -0.02375
     w(259) c_e_flow(84)_ -0.02375
     w(259) c_u_surrogate(0)_ -38.968534158080409
     w(259) c_u_surrogate(1)_ -23.791829648539206
     w(259) c_u_surrogate(2)_ -30.810835715365698
     w(259) c_u_surrogate(3)_ -32.836743648548541
     w(260) c_e_flow(45)_ -0.87875000000000003
     w(260) c_e_flow(64)_ -0.02375
     w(260) c_e_flow(65)_ 1
     w(260) c_e_flow(66)_ -0.02375
     w(260) c_e_flow(85)_ -0.02375
     w(260) c_u_surrogate(0)_ -34.71287937471228
     w(260) c_u_surrogate(1)_ -25.459813751420381
     w(260) c_u_surrogate(2)_ -42.436127425277895
     w(260) c_u_surrogate(3)_ -69.596138739866419
     w(261) c_e_flow(45)_ -0.02375
     w(261) c_e_flow(64)_ -0.02375
     w(261) c_e_flow(65)_ 1
     w(261) c_e_flow(66)_ -0.87875000000000003
     w(261) c_e_flow(85)_ -0.02375
     w(261) c_u_surrogate(0)_ -49.091424800739389
     w(261) c_u_surrogate(1)_ -18.002806951375863
     w(261) c_u_surrogate(2)_ -42.436127425277895
     w(261) c_u_surrogate(3)_ -69.596138739866419
     w(262) c_e_flow(45)_ -0.02375
     w(262) c_e_flow(64)_ -0.02375
     w(262) c_e_flow(65)_ 1
     w(262) c_e_flow(66)_ -0.02375
     w(262) c_e_flow(85)_ -0.87875000000000003
     w(262) c_u_surrogate(0)_ -49.091424800739389
     w(262) c_u_surrogate(1)_ -25.459813751420381
     w(262) c_u_surrogate(2)_ -30.006873469710428
     w(262) c_u_surrogate(3)_ -69.596138739866419
     w(263) c_e_flow(45)_ -0.02375
     w(263) c_e_flow(64)_ -0.87875000000000003
     w(263) c_e_flow(65)_ 1
     w(263) c_e_flow(66)_ -0.02375
     w(263) c_e_flow(85)_ -0.02375
     w(263) c_u_surrogate(0)_ -49.091424800739389
     w(263) c_u_surrogate(1)_ -25.459813751420381
     w(263) c_u_surrogate(2)_ -42.436127425277895
     w(263) c_u_surrogate(3)_ -49.211901647359326
     w(264) c_e_flow(46)_ -0.87875000000000003
     w(264) c_e_flow(65)_ -0.02375
     w(264) c_e_flow(66)_ 1
     w(264) c_e_flow(67)_ -0.02375
     w(264) c_e_flow(86)_ -0.02375
     w(264) c_u_surrogate(0)_ -44.029535471812302
     w(264) c_u_surrogate(1)_ -27.625921876063011
     w(264) c_u_surrogate(2)_ -58.951381159478153
     w(264) c_u_surrogate(3)_ -105.01763164860239
     w(265) c_e_flow(46)_ -0.02375
     w(265) c_e_flow(65)_ -0.02375
     w(265) c_e_flow(66)_ 1
     w(265) c_e_flow(67)_ -0.87875000000000003
     w(265) c_e_flow(86)_ -0.02375
     w(265) c_u_surrogate(0)_ -62.267166209224236
     w(265) c_u_surrogate(1)_ -19.534476695093939
     w(265) c_u_surrogate(2)_ -58.951381159478153
     w(265) c_u_surrogate(3)_ -105.01763164860239
     w(266) c_e_flow(46)_ -0.02375
     w(266) c_e_flow(65)_ -0.02375
     w(266) c_e_flow(66)_ 1
     w(266) c_e_flow(67)_ -0.02375
     w(266) c_e_flow(86)_ -0.87875000000000003
     w(266) c_u_surrogate(0)_ -62.267166209224236
     w(266) c_u_surrogate(1)_ -27.625921876063011
     w(266) c_u_surrogate(2)_ -41.68492137817988
     w(266) c_u_surrogate(3)_ -105.01763164860239
     w(267) c_e_flow(46)_ -0.02375
     w(267) c_e_flow(65)_ -0.87875000000000003
     w(267) c_e_flow(66)_ 1
     w(267) c_e_flow(67)_ -0.02375
     w(267) c_e_flow(86)_ -0.02375
     w(267) c_u_surrogate(0)_ -62.267166209224236
     w(267) c_u_surrogate(1)_ -27.625921876063011
     w(267) c_u_surrogate(2)_ -58.951381159478153
     w(267) c_u_surrogate(3)_ -74.258679482877753
     w(268) c_e_flow(47)_ -0.87875000000000003
     w(268) c_e_flow(66)_ -0.02375
     w(268) c_e_flow(67)_ 1
     w(268) c_e_flow(68)_ -0.02375
     w(268) c_e_flow(87)_ -0.02375
     w(268) c_u_surrogate(0)_ -56.083752514718462
     w(268) c_u_surrogate(1)_ -30.260127230935609
     w(268) c_u_surrogate(2)_ -82.295721762070272
     w(268) c_u_surrogate(3)_ -159.24028738575799
     w(269) c_e_flow(47)_ -0.02375
     w(269) c_e_flow(66)_ -0.02375
     w(269) c_e_flow(67)_ 1
     w(269) c_e_flow(68)_ -0.87875000000000003
     w(269) c_e_flow(87)_ -0.02375
     w(269) c_u_surrogate(0)_ -79.314403435091023
     w(269) c_u_surrogate(1)_ -21.397141164562274
     w(269) c_u_surrogate(2)_ -82.295721762070272
     w(269) c_u_surrogate(3)_ -159.24028738575799
     w(270) c_e_flow(47)_ -0.02375
     w(270) c_e_flow(66)_ -0.02375
     w(270) c_e_flow(67)_ 1
     w(270) c_e_flow(68)_ -0.02375
     w(270) c_e_flow(87)_ -0.87875000000000003
     w(270) c_u_surrogate(0)_ -79.314403435091023
     w(270) c_u_surrogate(1)_ -30.260127230935609
     w(270) c_u_surrogate(2)_ -58.191862920601224
     w(270) c_u_surrogate(3)_ -159.24028738575799
     w(271) c_e_flow(47)_ -0.02375
     w(271) c_e_flow(66)_ -0.87875000000000003
     w(271) c_e_flow(67)_ 1
     w(271) c_e_flow(68)_ -0.02375
     w(271) c_e_flow(87)_ -0.02375
     w(271) c_u_surrogate(0)_ -79.314403435091023
     w(271) c_u_surrogate(1)_ -30.260127230935609
     w(271) c_u_surrogate(2)_ -82.295721762070272
     w(271) c_u_surrogate(3)_ -112.59988704856411
     w(272) c_e_flow(48)_ -0.87875000000000003
     w(272) c_e_flow(67)_ -0.02375
     w(272) c_e_flow(68)_ 1
     w(272) c_e_flow(69)_ -0.02375
     w(272) c_e_flow(88)_ -0.02375
     w(272) c_u_surrogate(0)_ -71.631578882272123
     w(272) c_u_surrogate(1)_ -33.361892487670168
     w(272) c_u_surrogate(2)_ -115.19201582244193
     w(272) c_u_surrogate(3)_ -242.30065202062258
     w(273) c_e_flow(48)_ -0.02375
     w(273) c_e_flow(67)_ -0.02375
     w(273) c_e_flow(68)_ 1
     w(273) c_e_flow(69)_ -0.87875000000000003
     w(273) c_e_flow(88)_ -0.02375
     w(273) c_u_surrogate(0)_ -101.30235034950744
     w(273) c_u_surrogate(1)_ -23.590420411248115
     w(273) c_u_surrogate(2)_ -115.19201582244193
     w(273) c_u_surrogate(3)_ -242.30065202062258
     w(274) c_e_flow(48)_ -0.02375
     w(274) c_e_flow(67)_ -0.02375
     w(274) c_e_flow(68)_ 1
     w(274) c_e_flow(69)_ -0.02375
     w(274) c_e_flow(88)_ -0.87875000000000003
     w(274) c_u_surrogate(0)_ -101.30235034950744
     w(274) c_u_surrogate(1)_ -33.361892487670168
     w(274) c_u_surrogate(2)_ -81.453055526596771
     w(274) c_u_surrogate(3)_ -242.30065202062258
     w(275) c_e_flow(48)_ -0.02375
     w(275) c_e_flow(67)_ -0.87875000000000003
     w(275) c_e_flow(68)_ 1
     w(275) c_e_flow(69)_ -0.02375
     w(275) c_e_flow(88)_ -0.02375
     w(275) c_u_surrogate(0)_ -101.30235034950744
     w(275) c_u_surrogate(1)_ -33.361892487670168
     w(275) c_u_surrogate(2)_ -115.19201582244193
     w(275) c_u_surrogate(3)_ -171.33243412970415
     w(276) c_e_flow(49)_ -0.87875000000000003
     w(276) c_e_flow(68)_ -0.02375
     w(276) c_e_flow(69)_ 1
     w(276) c_e_flow(70)_ -0.02375
     w(276) c_e_flow(89)_ -0.02375
     w(276) c_u_surrogate(0)_ -91.651728049268087
     w(276) c_u_surrogate(1)_ -36.949479844042344
     w(276) c_u_surrogate(2)_ -161.45149397614048
     w(276) c_u_surrogate(3)_ -369.6074346750338
     w(277) c_e_flow(49)_ -0.02375
     w(277) c_e_flow(68)_ -0.02375
     w(277) c_e_flow(69)_ 1
     w(277) c_e_flow(70)_ -0.87875000000000003
     w(277) c_e_flow(89)_ -0.02375
     w(277) c_u_surrogate(0)_ -129.61511682220555
     w(277) c_u_surrogate(1)_ -26.127227759037996
     w(277) c_u_surrogate(2)_ -161.45149397614048
     w(277) c_u_surrogate(3)_ -369.6074346750338
     w(278) c_e_flow(49)_ -0.02375
     w(278) c_e_flow(68)_ -0.02375
     w(278) c_e_flow(69)_ 1
     w(278) c_e_flow(70)_ -0.02375
     w(278) c_e_flow(89)_ -0.87875000000000003
     w(278) c_u_surrogate(0)_ -129.61511682220555
     w(278) c_u_surrogate(1)_ -36.949479844042344
     w(278) c_u_surrogate(2)_ -114.16344622322796
     w(278) c_u_surrogate(3)_ -369.6074346750338
     w(279) c_e_flow(49)_ -0.02375
     w(279) c_e_flow(68)_ -0.87875000000000003
     w(279) c_e_flow(69)_ 1
     w(279) c_e_flow(70)_ -0.02375
     w(279) c_e_flow(89)_ -0.02375
     w(279) c_u_surrogate(0)_ -129.61511682220555
     w(279) c_u_surrogate(1)_ -36.949479844042344
     w(279) c_u_surrogate(2)_ -161.45149397614048
     w(279) c_u_surrogate(3)_ -261.35192343568031
     w(280) c_e_flow(50)_ -0.87875000000000003
     w(280) c_e_flow(69)_ -0.02375
     w(280) c_e_flow(70)_ 1
     w(280) c_e_flow(71)_ -0.02375
     w(280) c_e_flow(90)_ -0.02375
     w(280) c_u_surrogate(0)_ -117.40556582121425
     w(280) c_u_surrogate(1)_ -41.054345614594105
     w(280) c_u_surrogate(2)_ -226.39931773333294
     w(280) c_u_surrogate(3)_ -564.81699303649168
     w(281) c_e_flow(50)_ -0.02375
     w(281) c_e_flow(69)_ -0.02375
     w(281) c_e_flow(70)_ 1
     w(281) c_e_flow(71)_ -0.87875000000000003
     w(281) c_e_flow(90)_ -0.02375
     w(281) c_u_surrogate(0)_ -166.03654348244828
     w(281) c_u_surrogate(1)_ -29.029806181255694
     w(281) c_u_surrogate(2)_ -226.39931773333294
     w(281) c_u_surrogate(3)_ -564.81699303649168
     w(282) c_e_flow(50)_ -0.02375
     w(282) c_e_flow(69)_ -0.02375
     w(282) c_e_flow(70)_ 1
     w(282) c_e_flow(71)_ -0.02375
     w(282) c_e_flow(90)_ -0.87875000000000003
     w(282) c_u_surrogate(0)_ -166.03654348244828
     w(282) c_u_surrogate(1)_ -41.054345614594105
     w(282) c_u_surrogate(2)_ -160.0884928252475
     w(282) c_u_surrogate(3)_ -564.81699303649168
     w(283) c_e_flow(50)_ -0.02375
     w(283) c_e_flow(69)_ -0.87875000000000003
     w(283) c_e_flow(70)_ 1
     w(283) c_e_flow(71)_ -0.02375
     w(283) c_e_flow(90)_ -0.02375
     w(283) c_u_surrogate(0)_ -166.03654348244828
     w(283) c_u_surrogate(1)_ -41.054345614594105
     w(283) c_u_surrogate(2)_ -226.39931773333294
     w(283) c_u_surrogate(3)_ -399.3859259054982
     w(284) c_e_flow(51)_ -0.87875000000000003
     w(284) c_e_flow(70)_ -0.02375
     w(284) c_e_flow(71)_ 1
     w(284) c_e_flow(72)_ -0.02375
     w(284) c_e_flow(91)_ -0.02375
     w(284) c_u_surrogate(0)_ -150.51352179807341
     w(284) c_u_surrogate(1)_ -45.717126605328382
     w(284) c_u_surrogate(2)_ -317.46660038306641
     w(284) c_u_surrogate(3)_ -864.24559775049647
     w(285) c_e_flow(51)_ -0.02375
     w(285) c_e_flow(70)_ -0.02375
     w(285) c_e_flow(71)_ 1
     w(285) c_e_flow(72)_ -0.87875000000000003
     w(285) c_e_flow(91)_ -0.02375
     w(285) c_u_surrogate(0)_ -212.85826384737391
     w(285) c_u_surrogate(1)_ -32.326890238991631
     w(285) c_u_surrogate(2)_ -317.46660038306641
     w(285) c_u_surrogate(3)_ -864.24559775049647
     w(286) c_e_flow(51)_ -0.02375
     w(286) c_e_flow(70)_ -0.02375
     w(286) c_e_flow(71)_ 1
     w(286) c_e_flow(72)_ -0.02375
     w(286) c_e_flow(91)_ -0.87875000000000003
     w(286) c_u_surrogate(0)_ -212.85826384737391
     w(286) c_u_surrogate(1)_ -45.717126605328382
     w(286) c_u_surrogate(2)_ -224.48278593110604
     w(286) c_u_surrogate(3)_ -864.24559775049647
     w(287) c_e_flow(51)_ -0.02375
     w(287) c_e_flow(70)_ -0.87875000000000003
     w(287) c_e_flow(71)_ 1
     w(287) c_e_flow(72)_ -0.02375
     w(287) c_e_flow(91)_ -0.02375
     w(287) c_u_surrogate(0)_ -212.85826384737391
     w(287) c_u_surrogate(1)_ -45.717126605328382
     w(287) c_u_surrogate(2)_ -317.46660038306641
     w(287) c_u_surrogate(3)_ -611.11392277999732
     w(288) c_e_flow(52)_ -0.87875000000000003
     w(288) c_e_flow(71)_ -0.02375
     w(288) c_e_flow(72)_ 1
     w(288) c_e_flow(73)_ -0.02375
     w(288) c_e_flow(92)_ -0.02375
     w(288) c_u_surrogate(0)_ -193.04773271687205
     w(288) c_u_surrogate(1)_ -50.981646911645299
     w(288) c_u_surrogate(2)_ -445.01071304338097
     w(288) c_u_surrogate(3)_ -1323.6329222848706
     w(289) c_e_flow(52)_ -0.02375
     w(289) c_e_flow(71)_ -0.02375
     w(289) c_e_flow(72)_ 1
     w(289) c_e_flow(73)_ -0.87875000000000003
     w(289) c_e_flow(92)_ -0.02375
     w(289) c_u_surrogate(0)_ -273.01072179357669
     w(289) c_u_surrogate(1)_ -36.049468247282597
     w(289) c_u_surrogate(2)_ -445.01071304338097
     w(289) c_u_surrogate(3)_ -1323.6329222848706
     w(290) c_e_flow(52)_ -0.02375
     w(290) c_e_flow(71)_ -0.02375
     w(290) c_e_flow(72)_ 1
     w(290) c_e_flow(73)_ -0.02375
     w(290) c_e_flow(92)_ -0.87875000000000003
     w(290) c_u_surrogate(0)_ -273.01072179357669
     w(290) c_u_surrogate(1)_ -50.981646911645299
     w(290) c_u_surrogate(2)_ -314.67009289363546
     w(290) c_u_surrogate(3)_ -1323.6329222848706
     w(291) c_e_flow(52)_ -0.02375
     w(291) c_e_flow(71)_ -0.87875000000000003
     w(291) c_e_flow(72)_ 1
     w(291) c_e_flow(73)_ -0.02375
     w(291) c_e_flow(92)_ -0.02375
     w(291) c_u_surrogate(0)_ -273.01072179357669
     w(291) c_u_surrogate(1)_ -50.981646911645299
     w(291) c_u_surrogate(2)_ -445.01071304338097
     w(291) c_u_surrogate(3)_ -935.94981514939855
     w(292) c_e_flow(53)_ -0.87875000000000003
     w(292) c_e_flow(72)_ -0.02375
     w(292) c_e_flow(73)_ 1
     w(292) c_e_flow(74)_ -0.02375
     w(292) c_e_flow(93)_ -0.02375
     w(292) c_u_surrogate(0)_ -247.62996585520568
     w(292) c_u_surrogate(1)_ -56.878702453819578
     w(292) c_u_surrogate(2)_ -623.44036971688467
     w(292) c_u_surrogate(3)_ -2028.4801474961876
     w(293) c_e_flow(53)_ -0.02375
     w(293) c_e_flow(72)_ -0.02375
     w(293) c_e_flow(73)_ 1
     w(293) c_e_flow(74)_ -0.87875000000000003
     w(293) c_e_flow(93)_ -0.02375
     w(293) c_u_surrogate(0)_ -350.20165616241832
     w(293) c_u_surrogate(1)_ -40.219316210187742
     w(293) c_u_surrogate(2)_ -623.44036971688467
     w(293) c_u_surrogate(3)_ -2028.4801474961876
     w(294) c_e_flow(53)_ -0.02375
     w(294) c_e_flow(72)_ -0.02375
     w(294) c_e_flow(73)_ 1
     w(294) c_e_flow(74)_ -0.02375
     w(294) c_e_flow(93)_ -0.87875000000000003
     w(294) c_u_surrogate(0)_ -350.20165616241832
     w(294) c_u_surrogate(1)_ -56.878702453819578
     w(294) c_u_surrogate(2)_ -440.83891309225749
     w(294) c_u_surrogate(3)_ -2028.4801474961876
     w(295) c_e_flow(53)_ -0.02375
     w(295) c_e_flow(72)_ -0.87875000000000003
     w(295) c_e_flow(73)_ 1
     w(295) c_e_flow(74)_ -0.02375
     w(295) c_e_flow(93)_ -0.02375
     w(295) c_u_surrogate(0)_ -350.20165616241832
     w(295) c_u_surrogate(1)_ -56.878702453819578
     w(295) c_u_surrogate(2)_ -623.44036971688467
     w(295) c_u_surrogate(3)_ -1434.3520677968424
     w(296) c_e_flow(54)_ -0.87875000000000003
     w(296) c_e_flow(73)_ -0.02375
     w(296) c_e_flow(74)_ 1
     w(296) c_e_flow(75)_ -0.02375
     w(296) c_e_flow(94)_ -0.02375
     w(296) c_u_surrogate(0)_ -317.48312681660252
     w(296) c_u_surrogate(1)_ -63.374747045192919
     w(296) c_u_surrogate(2)_ -872.70199624187137
     w(296) c_u_surrogate(3)_ -3109.7206850568659
     w(297) c_e_flow(54)_ -0.02375
     w(297) c_e_flow(73)_ -0.02375
     w(297) c_e_flow(74)_ 1
     w(297) c_e_flow(75)_ -0.87875000000000003
     w(297) c_e_flow(94)_ -0.02375
     w(297) c_u_surrogate(0)_ -448.98894376865655
     w(297) c_u_surrogate(1)_ -44.812713391638027
     w(297) c_u_surrogate(2)_ -872.70199624187137
     w(297) c_u_surrogate(3)_ -3109.7206850568659
     w(298) c_e_flow(54)_ -0.02375
     w(298) c_e_flow(73)_ -0.02375
     w(298) c_e_flow(74)_ 1
     w(298) c_e_flow(75)_ -0.02375
     w(298) c_e_flow(94)_ -0.87875000000000003
     w(298) c_u_surrogate(0)_ -448.98894376865655
     w(298) c_u_surrogate(1)_ -63.374747045192919
     w(298) c_u_surrogate(2)_ -617.09349949766408
     w(298) c_u_surrogate(3)_ -3109.7206850568659
     w(299) c_e_flow(54)_ -0.02375
     w(299) c_e_flow(73)_ -0.87875000000000003
     w(299) c_e_flow(74)_ 1
     w(299) c_e_flow(75)_ -0.02375
     w(299) c_e_flow(94)_ -0.02375
     w(299) c_u_surrogate(0)_ -448.98894376865655
     w(299) c_u_surrogate(1)_ -63.374747045192919
     w(299) c_u_surrogate(2)_ -872.70199624187137
     w(299) c_u_surrogate(3)_ -2198.9045839997862
     w(300) c_e_flow(55)_ -0.87875000000000003
     w(300) c_e_flow(74)_ -0.02375
     w(300) c_e_flow(75)_ 1
     w(300) c_e_flow(76)_ -0.02375
     w(300) c_e_flow(95)_ -0.02375
     w(300) c_u_surrogate(0)_ -406.2425252936855
     w(300) c_u_surrogate(1)_ -70.210936322165452
     w(300) c_u_surrogate(2)_ -1219.9455716008879
     w(300) c_u_surrogate(3)_ -4766.8832225239776
     w(301) c_e_flow(55)_ -0.02375
     w(301) c_e_flow(74)_ -0.02375
     w(301) c_e_flow(75)_ 1
     w(301) c_e_flow(76)_ -0.87875000000000003
     w(301) c_e_flow(95)_ -0.02375
     w(301) c_u_surrogate(0)_ -574.51368888302522
     w(301) c_u_surrogate(1)_ -49.646629186860068
     w(301) c_u_surrogate(2)_ -1219.9455716008879
     w(301) c_u_surrogate(3)_ -4766.8832225239776
     w(302) c_e_flow(55)_ -0.02375
     w(302) c_e_flow(74)_ -0.02375
     w(302) c_e_flow(75)_ 1
     w(302) c_e_flow(76)_ -0.02375
     w(302) c_e_flow(95)_ -0.87875000000000003
     w(302) c_u_surrogate(0)_ -574.51368888302522
     w(302) c_u_surrogate(1)_ -70.210936322165452
     w(302) c_u_surrogate(2)_ -862.63178635748659
     w(302) c_u_surrogate(3)_ -4766.8832225239776
     w(303) c_e_flow(55)_ -0.02375
     w(303) c_e_flow(74)_ -0.87875000000000003
     w(303) c_e_flow(75)_ 1
     w(303) c_e_flow(76)_ -0.02375
     w(303) c_e_flow(95)_ -0.02375
     w(303) c_u_surrogate(0)_ -574.51368888302522
     w(303) c_u_surrogate(1)_ -70.210936322165452
     w(303) c_u_surrogate(2)_ -1219.9455716008879
     w(303) c_u_surrogate(3)_ -3370.6954517710865
     w(304) c_e_flow(56)_ -0.87875000000000003
     w(304) c_e_flow(75)_ -0.02375
     w(304) c_e_flow(76)_ 1
     w(304) c_e_flow(77)_ -0.02375
     w(304) c_e_flow(96)_ -0.02375
     w(304) c_u_surrogate(0)_ -516.87374093284654
     w(304) c_u_surrogate(1)_ -76.447165382026739
     w(304) c_u_surrogate(2)_ -1699.7737010807173
     w(304) c_u_surrogate(3)_ -7299.6539936812133
     w(305) c_e_flow(56)_ -0.02375
     w(305) c_e_flow(75)_ -0.02375
     w(305) c_e_flow(76)_ 1
     w(305) c_e_flow(77)_ -0.87875000000000003
     w(305) c_e_flow(96)_ -0.02375
     w(305) c_u_surrogate(0)_ -730.96985446174926
     w(305) c_u_surrogate(1)_ -54.056309044120589
     w(305) c_u_surrogate(2)_ -1699.7737010807173
     w(305) c_u_surrogate(3)_ -7299.6539936812133
     w(306) c_e_flow(56)_ -0.02375
     w(306) c_e_flow(75)_ -0.02375
     w(306) c_e_flow(76)_ 1
     w(306) c_e_flow(77)_ -0.02375
     w(306) c_e_flow(96)_ -0.87875000000000003
     w(306) c_u_surrogate(0)_ -730.96985446174926
     w(306) c_u_surrogate(1)_ -76.447165382026739
     w(306) c_u_surrogate(2)_ -1201.9215105167309
     w(306) c_u_surrogate(3)_ -7299.6539936812133
     w(307) c_e_flow(56)_ -0.02375
     w(307) c_e_flow(75)_ -0.87875000000000003
     w(307) c_e_flow(76)_ 1
     w(307) c_e_flow(77)_ -0.02375
     w(307) c_e_flow(96)_ -0.02375
     w(307) c_u_surrogate(0)_ -730.96985446174926
     w(307) c_u_surrogate(1)_ -76.447165382026739
     w(307) c_u_surrogate(2)_ -1699.7737010807173
     w(307) c_u_surrogate(3)_ -5161.6348392474492
     w(308) c_e_flow(57)_ -0.87875000000000003
     w(308) c_e_flow(76)_ -0.02375
     w(308) c_e_flow(77)_ 1
     w(308) c_e_flow(78)_ -0.02375
     w(308) c_e_flow(97)_ -0.02375
     w(308) c_u_surrogate(0)_ -647.80289113773097
     w(308) c_u_surrogate(1)_ -79.537903305318878
     w(308) c_u_surrogate(2)_ -2344.3039994302617
     w(308) c_u_surrogate(3)_ -11138.723250471394
     w(309) c_e_flow(57)_ -0.02375
     w(309) c_e_flow(76)_ -0.02375
     w(309) c_e_flow(77)_ 1
     w(309) c_e_flow(78)_ -0.87875000000000003
     w(309) c_e_flow(97)_ -0.02375
     w(309) c_u_surrogate(0)_ -916.1316343914807
     w(309) c_u_surrogate(1)_ -56.241790788550887
     w(309) c_u_surrogate(2)_ -2344.3039994302617
     w(309) c_u_surrogate(3)_ -11138.723250471394
     w(310) c_e_flow(57)_ -0.02375
     w(310) c_e_flow(76)_ -0.02375
     w(310) c_e_flow(77)_ 1
     w(310) c_e_flow(78)_ -0.02375
     w(310) c_e_flow(97)_ -0.87875000000000003
     w(310) c_u_surrogate(0)_ -916.1316343914807
     w(310) c_u_surrogate(1)_ -79.537903305318878
     w(310) c_u_surrogate(2)_ -1657.6732551598823
     w(310) c_u_surrogate(3)_ -11138.723250471394
     w(311) c_e_flow(57)_ -0.02375
     w(311) c_e_flow(76)_ -0.87875000000000003
     w(311) c_e_flow(77)_ 1
     w(311) c_e_flow(78)_ -0.02375
     w(311) c_e_flow(97)_ -0.02375
     w(311) c_u_surrogate(0)_ -916.1316343914807
     w(311) c_u_surrogate(1)_ -79.537903305318878
     w(311) c_u_surrogate(2)_ -2344.3039994302617
     w(311) c_u_surrogate(3)_ -7876.2667441685853
     w(312) c_e_flow(58)_ -0.87875000000000003
     w(312) c_e_flow(77)_ -0.02375
     w(312) c_e_flow(78)_ 1
     w(312) c_e_flow(79)_ -0.02375
     w(312) c_e_flow(98)_ -0.02375
     w(312) c_u_surrogate(0)_ -782.71997019895844
     w(312) c_u_surrogate(1)_ -75.204691719626581
     w(312) c_u_surrogate(2)_ -3125.4882422472683
     w(312) c_u_surrogate(3)_ -16819.447592556447
     w(313) c_e_flow(58)_ -0.02375
     w(313) c_e_flow(77)_ -0.02375
     w(313) c_e_flow(78)_ 1
     w(313) c_e_flow(79)_ -0.87875000000000003
     w(313) c_e_flow(98)_ -0.02375
     w(313) c_u_surrogate(0)_ -1106.9331973956316
     w(313) c_u_surrogate(1)_ -53.177747491991759
     w(313) c_u_surrogate(2)_ -3125.4882422472683
     w(313) c_u_surrogate(3)_ -16819.447592556447
     w(314) c_e_flow(58)_ -0.02375
     w(314) c_e_flow(77)_ -0.02375
     w(314) c_e_flow(78)_ 1
     w(314) c_e_flow(79)_ -0.02375
     w(314) c_e_flow(98)_ -0.87875000000000003
     w(314) c_u_surrogate(0)_ -1106.9331973956316
     w(314) c_u_surrogate(1)_ -75.204691719626581
     w(314) c_u_surrogate(2)_ -2210.0539306118662
     w(314) c_u_surrogate(3)_ -16819.447592556447
     w(315) c_e_flow(58)_ -0.02375
     w(315) c_e_flow(77)_ -0.87875000000000003
     w(315) c_e_flow(78)_ 1
     w(315) c_e_flow(79)_ -0.02375
     w(315) c_e_flow(98)_ -0.02375
     w(315) c_u_surrogate(0)_ -1106.9331973956316
     w(315) c_u_surrogate(1)_ -75.204691719626581
     w(315) c_u_surrogate(2)_ -3125.4882422472683
     w(315) c_u_surrogate(3)_ -11893.145448508416
     w(316) c_e_flow(59)_ -0.87875000000000003
     w(316) c_e_flow(78)_ -0.02375
     w(316) c_e_flow(79)_ 0.97624999999999995
     w(316) c_e_flow(99)_ -0.02375
     w(316) c_u_surrogate(0)_ -877.2560729966267
     w(316) c_u_surrogate(1)_ -61.95691088034441
     w(316) c_u_surrogate(2)_ -3776.9117759405108
     w(316) c_u_surrogate(3)_ -24677.718526563265
     w(317) c_e_flow(59)_ -0.02375
     w(317) c_e_flow(78)_ -0.02375
     w(317) c_e_flow(79)_ 0.12124999999999997
     w(317) c_e_flow(99)_ -0.02375
     w(317) c_u_surrogate(0)_ -1240.6274361059914
     w(317) c_u_surrogate(1)_ -43.810151824862118
     w(317) c_u_surrogate(2)_ -3776.9117759405108
     w(317) c_u_surrogate(3)_ -24677.718526563265
     w(318) c_e_flow(59)_ -0.02375
     w(318) c_e_flow(78)_ -0.02375
     w(318) c_e_flow(79)_ 0.97624999999999995
     w(318) c_e_flow(99)_ -0.87875000000000003
     w(318) c_u_surrogate(0)_ -1240.6274361059914
     w(318) c_u_surrogate(1)_ -61.95691088034441
     w(318) c_u_surrogate(2)_ -2670.6799287108611
     w(318) c_u_surrogate(3)_ -24677.718526563265
     w(319) c_e_flow(59)_ -0.02375
     w(319) c_e_flow(78)_ -0.87875000000000003
     w(319) c_e_flow(79)_ 0.97624999999999995
     w(319) c_e_flow(99)_ -0.02375
     w(319) c_u_surrogate(0)_ -1240.6274361059914
     w(319) c_u_surrogate(1)_ -61.95691088034441
     w(319) c_u_surrogate(2)_ -3776.9117759405108
     w(319) c_u_surrogate(3)_ -17449.78211434578
     w(320) c_e_flow(60)_ -0.87875000000000003
     w(320) c_e_flow(80)_ 0.97624999999999995
     w(320) c_e_flow(81)_ -0.02375
     w(320) c_e_flow(100)_ -0.02375
     w(320) c_u_surrogate(0)_ -21.976554515315957
     w(320) c_u_surrogate(1)_ -40.243186041640286
     w(320) c_u_surrogate(2)_ -13.748285990408711
     w(320) c_u_surrogate(3)_ -13.748258250921392
     w(321) c_e_flow(60)_ -0.02375
     w(321) c_e_flow(80)_ 0.97624999999999995
     w(321) c_e_flow(81)_ -0.87875000000000003
     w(321) c_e_flow(100)_ -0.02375
     w(321) c_u_surrogate(0)_ -31.079541449791503
     w(321) c_u_surrogate(1)_ -28.45622974659566
     w(321) c_u_surrogate(2)_ -13.748285990408711
     w(321) c_u_surrogate(3)_ -13.748258250921392
     w(322) c_e_flow(60)_ -0.02375
     w(322) c_e_flow(80)_ 0.97624999999999995
     w(322) c_e_flow(81)_ -0.02375
     w(322) c_e_flow(100)_ -0.87875000000000003
     w(322) c_u_surrogate(0)_ -31.079541449791503
     w(322) c_u_surrogate(1)_ -40.243186041640286
     w(322) c_u_surrogate(2)_ -9.7215062535100092
     w(322) c_u_surrogate(3)_ -13.748258250921392
     w(323) c_e_flow(60)_ -0.02375
     w(323) c_e_flow(80)_ 0.12124999999999997
     w(323) c_e_flow(81)_ -0.02375
     w(323) c_e_flow(100)_ -0.02375
     w(323) c_u_surrogate(0)_ -31.079541449791503
     w(323) c_u_surrogate(1)_ -40.243186041640286
     w(323) c_u_surrogate(2)_ -13.748285990408711
     w(323) c_u_surrogate(3)_ -9.7214866387304184
     w(324) c_e_flow(61)_ -0.87875000000000003
     w(324) c_e_flow(80)_ -0.02375
     w(324) c_e_flow(81)_ 1
     w(324) c_e_flow(82)_ -0.02375
     w(324) c_e_flow(101)_ -0.02375
     w(324) c_u_surrogate(0)_ -23.880205488360204
     w(324) c_u_surrogate(1)_ -34.108378589610254
     w(324) c_u_surrogate(2)_ -15.430239905287136
     w(324) c_u_surrogate(3)_ -19.131991516684987
     w(325) c_e_flow(61)_ -0.02375
     w(325) c_e_flow(80)_ -0.02375
     w(325) c_e_flow(81)_ 1
     w(325) c_e_flow(82)_ -0.87875000000000003
     w(325) c_e_flow(101)_ -0.02375
     w(325) c_u_surrogate(0)_ -33.771710473895418
     w(325) c_u_surrogate(1)_ -24.118265795991459
     w(325) c_u_surrogate(2)_ -15.430239905287136
     w(325) c_u_surrogate(3)_ -19.131991516684987
     w(326) c_e_flow(61)_ -0.02375
     w(326) c_e_flow(80)_ -0.02375
     w(326) c_e_flow(81)_ 1
     w(326) c_e_flow(82)_ -0.02375
     w(326) c_e_flow(101)_ -0.87875000000000003
     w(326) c_u_surrogate(0)_ -33.771710473895418
     w(326) c_u_surrogate(1)_ -34.108378589610254
     w(326) c_u_surrogate(2)_ -10.910827272363806
     w(326) c_u_surrogate(3)_ -19.131991516684987
     w(327) c_e_flow(61)_ -0.02375
     w(327) c_e_flow(80)_ -0.87875000000000003
     w(327) c_e_flow(81)_ 1
     w(327) c_e_flow(82)_ -0.02375
     w(327) c_e_flow(101)_ -0.02375
     w(327) c_u_surrogate(0)_ -33.771710473895418
     w(327) c_u_surrogate(1)_ -34.108378589610254
     w(327) c_u_surrogate(2)_ -15.430239905287136
     w(327) c_u_surrogate(3)_ -13.528360939051456
     w(328) c_e_flow(62)_ -0.87875000000000003
     w(328) c_e_flow(81)_ -0.02375
     w(328) c_e_flow(82)_ 1
     w(328) c_e_flow(83)_ -0.02375
     w(328) c_e_flow(102)_ -0.02375
     w(328) c_u_surrogate(0)_ -27.487700925282933
     w(328) c_u_surrogate(1)_ -31.536766528538841
     w(328) c_u_surrogate(2)_ -18.699575206292618
     w(328) c_u_surrogate(3)_ -27.088599233159606
     w(329) c_e_flow(62)_ -0.02375
     w(329) c_e_flow(81)_ -0.02375
     w(329) c_e_flow(82)_ 1
     w(329) c_e_flow(83)_ -0.87875000000000003
     w(329) c_e_flow(102)_ -0.02375
     w(329) c_u_surrogate(0)_ -38.873479446990601
     w(329) c_u_surrogate(1)_ -22.299861469026752
     w(329) c_u_surrogate(2)_ -18.699575206292618
     w(329) c_u_surrogate(3)_ -27.088599233159606
     w(330) c_e_flow(62)_ -0.02375
     w(330) c_e_flow(81)_ -0.02375
     w(330) c_e_flow(82)_ 1
     w(330) c_e_flow(83)_ -0.02375
     w(330) c_e_flow(102)_ -0.87875000000000003
     w(330) c_u_surrogate(0)_ -38.873479446990601
     w(330) c_u_surrogate(1)_ -31.536766528538841
     w(330) c_u_surrogate(2)_ -13.222596433677344
     w(330) c_u_surrogate(3)_ -27.088599233159606
     w(331) c_e_flow(62)_ -0.02375
     w(331) c_e_flow(81)_ -0.87875000000000003
     w(331) c_e_flow(82)_ 1
     w(331) c_e_flow(83)_ -0.02375
     w(331) c_e_flow(102)_ -0.02375
     w(331) c_u_surrogate(0)_ -38.873479446990601
     w(331) c_u_surrogate(1)_ -31.536766528538841
     w(331) c_u_surrogate(2)_ -18.699575206292618
     w(331) c_u_surrogate(3)_ -19.154532210611869
     w(332) c_e_flow(63)_ -0.87875000000000003
     w(332) c_e_flow(82)_ -0.02375
     w(332) c_e_flow(83)_ 1
     w(332) c_e_flow(84)_ -0.02375
     w(332) c_e_flow(103)_ -0.02375
     w(332) c_u_surrogate(0)_ -32.836743648548541
     w(332) c_u_surrogate(1)_ -30.810835715365702
     w(332) c_u_surrogate(2)_ -23.791829648539203
     w(332) c_u_surrogate(3)_ -38.968534158080409
     w(333) c_e_flow(63)_ -0.02375
     w(333) c_e_flow(82)_ -0.02375
     w(333) c_e_flow(83)_ 1
     w(333) c_e_flow(84)_ -0.87875000000000003
     w(333) c_e_flow(103)_ -0.02375
     w(333) c_u_surrogate(0)_ -46.438168211945943
     w(333) c_u_surrogate(1)_ -21.786550868359761
     w(333) c_u_surrogate(2)_ -23.791829648539203
     w(333) c_u_surrogate(3)_ -38.968534158080409
     w(334) c_e_flow(63)_ -0.02375
     w(334) c_e_flow(82)_ -0.02375
     w(334) c_e_flow(83)_ 1
     w(334) c_e_flow(84)_ -0.02375
     w(334) c_e_flow(103)_ -0.87875000000000003
     w(334) c_u_surrogate(0)_ -46.438168211945943
     w(334) c_u_surrogate(1)_ -30.810835715365702
     w(334) c_u_surrogate(2)_ -16.823364081317223
     w(334) c_u_surrogate(3)_ -38.968534158080409
     w(335) c_e_flow(63)_ -0.02375
     w(335) c_e_flow(82)_ -0.87875000000000003
     w(335) c_e_flow(83)_ 1
     w(335) c_e_flow(84)_ -0.02375
     w(335) c_e_flow(103)_ -0.02375
     w(335) c_u_surrogate(0)_ -46.438168211945943
     w(335) c_u_surrogate(1)_ -30.810835715365702
     w(335) c_u_surrogate(2)_ -23.791829648539203
     w(335) c_u_surrogate(3)_ -27.554914756078265
     w(336) c_e_flow(64)_ -0.87875000000000003
     w(336) c_e_flow(83)_ -0.02375
     w(336) c_e_flow(84)_ 1
     w(336) c_e_flow(85)_ -0.02375
     w(336) c_e_flow(104)_ -0.02375
     w(336) c_u_surrogate(0)_ -40.170170106666141
     w(336) c_u_surrogate(1)_ -31.227663885952289
     w(336) c_u_surrogate(2)_ -31.227663885952289
     w(336) c_u_surrogate(3)_ -56.809199367681536
     w(337) c_e_flow(64)_ -0.02375
     w(337) c_e_flow(83)_ -0.02375
     w(337) c_e_flow(84)_ 1
     w(337) c_e_flow(85)_ -0.87875000000000003
     w(337) c_e_flow(104)_ -0.02375
     w(337) c_u_surrogate(0)_ -56.809199367681536
     w(337) c_u_surrogate(1)_ -22.081292894371117
     w(337) c_u_surrogate(2)_ -31.227663885952289
     w(337) c_u_surrogate(3)_ -56.809199367681536
     w(338) c_e_flow(64)_ -0.02375
     w(338) c_e_flow(83)_ -0.02375
     w(338) c_e_flow(84)_ 1
     w(338) c_e_flow(85)_ -0.02375
     w(338) c_e_flow(104)_ -0.87875000000000003
     w(338) c_u_surrogate(0)_ -56.809199367681536
     w(338) c_u_surrogate(1)_ -31.227663885952289
     w(338) c_u_surrogate(2)_ -22.081292894371117
     w(338) c_u_surrogate(3)_ -56.809199367681536
     w(339) c_e_flow(64)_ -0.02375
     w(339) c_e_flow(83)_ -0.87875000000000003
     w(339) c_e_flow(84)_ 1
     w(339) c_e_flow(85)_ -0.02375
     w(339) c_e_flow(104)_ -0.02375
     w(339) c_u_surrogate(0)_ -56.809199367681536
     w(339) c_u_surrogate(1)_ -31.227663885952289
     w(339) c_u_surrogate(2)_ -31.227663885952289
     w(339) c_u_surrogate(3)_ -40.170170106666141
     w(340) c_e_flow(65)_ -0.87875000000000003
     w(340) c_e_flow(84)_ -0.02375
     w(340) c_e_flow(85)_ 1
     w(340) c_e_flow(86)_ -0.02375
     w(340) c_e_flow(105)_ -0.02375
     w(340) c_u_surrogate(0)_ -49.903345533819376
     w(340) c_u_surrogate(1)_ -32.463015606624069
     w(340) c_u_surrogate(2)_ -41.823675092300192
     w(340) c_u_surrogate(3)_ -83.705189227144373
     w(341) c_e_flow(65)_ -0.02375
     w(341) c_e_flow(84)_ -0.02375
     w(341) c_e_flow(85)_ 1
     w(341) c_e_flow(86)_ -0.87875000000000003
     w(341) c_e_flow(105)_ -0.02375
     w(341) c_u_surrogate(0)_ -70.573988061718168
     w(341) c_u_surrogate(1)_ -22.954818473208601
     w(341) c_u_surrogate(2)_ -41.823675092300192
     w(341) c_u_surrogate(3)_ -83.705189227144373
     w(342) c_e_flow(65)_ -0.02375
     w(342) c_e_flow(84)_ -0.02375
     w(342) c_e_flow(85)_ 1
     w(342) c_e_flow(86)_ -0.02375
     w(342) c_e_flow(105)_ -0.87875000000000003
     w(342) c_u_surrogate(0)_ -70.573988061718168
     w(342) c_u_surrogate(1)_ -32.463015606624069
     w(342) c_u_surrogate(2)_ -29.573804271908372
     w(342) c_u_surrogate(3)_ -83.705189227144373
     w(343) c_e_flow(65)_ -0.02375
     w(343) c_e_flow(84)_ -0.87875000000000003
     w(343) c_e_flow(85)_ 1
     w(343) c_e_flow(86)_ -0.02375
     w(343) c_e_flow(105)_ -0.02375
     w(343) c_u_surrogate(0)_ -70.573988061718168
     w(343) c_u_surrogate(1)_ -32.463015606624069
     w(343) c_u_surrogate(2)_ -41.823675092300192
     w(343) c_u_surrogate(3)_ -59.188506923016938
     w(344) c_e_flow(66)_ -0.87875000000000003
     w(344) c_e_flow(85)_ -0.02375
     w(344) c_e_flow(86)_ 1
     w(344) c_e_flow(87)_ -0.02375
     w(344) c_e_flow(106)_ -0.02375
     w(344) c_u_surrogate(0)_ -62.625729281863244
     w(344) c_u_surrogate(1)_ -34.359356803602111
     w(344) c_u_surrogate(2)_ -56.763332771776803
     w(344) c_u_surrogate(3)_ -124.37137205130396
     w(345) c_e_flow(66)_ -0.02375
     w(345) c_e_flow(85)_ -0.02375
     w(345) c_e_flow(86)_ 1
     w(345) c_e_flow(87)_ -0.87875000000000003
     w(345) c_e_flow(106)_ -0.02375
     w(345) c_u_surrogate(0)_ -88.566155703916877
     w(345) c_u_surrogate(1)_ -24.295734193035191
     w(345) c_u_surrogate(2)_ -56.763332771776803
     w(345) c_u_surrogate(3)_ -124.37137205130396
     w(346) c_e_flow(66)_ -0.02375
     w(346) c_e_flow(85)_ -0.02375
     w(346) c_e_flow(86)_ 1
     w(346) c_e_flow(87)_ -0.02375
     w(346) c_e_flow(106)_ -0.87875000000000003
     w(346) c_u_surrogate(0)_ -88.566155703916877
     w(346) c_u_surrogate(1)_ -34.359356803602111
     w(346) c_u_surrogate(2)_ -40.137737525671966
     w(346) c_u_surrogate(3)_ -124.37137205130396
     w(347) c_e_flow(66)_ -0.02375
     w(347) c_e_flow(85)_ -0.87875000000000003
     w(347) c_e_flow(86)_ 1
     w(347) c_e_flow(87)_ -0.02375
     w(347) c_e_flow(106)_ -0.02375
     w(347) c_u_surrogate(0)_ -88.566155703916877
     w(347) c_u_surrogate(1)_ -34.359356803602111
     w(347) c_u_surrogate(2)_ -56.763332771776803
     w(347) c_u_surrogate(3)_ -87.94384056295209
     w(348) c_e_flow(67)_ -0.87875000000000003
     w(348) c_e_flow(86)_ -0.02375
     w(348) c_e_flow(87)_ 1
     w(348) c_e_flow(88)_ -0.02375
     w(348) c_e_flow(107)_ -0.02375
     w(348) c_u_surrogate(0)_ -79.126456062309245
     w(348) c_u_surrogate(1)_ -36.842518037805014
     w(348) c_u_surrogate(2)_ -77.719896157074842
     w(348) c_u_surrogate(3)_ -186.00199761440754
     w(349) c_e_flow(67)_ -0.02375
     w(349) c_e_flow(86)_ -0.02375
     w(349) c_e_flow(87)_ 1
     w(349) c_e_flow(88)_ -0.87875000000000003
     w(349) c_e_flow(107)_ -0.02375
     w(349) c_u_surrogate(0)_ -111.90170730583654
     w(349) c_u_surrogate(1)_ -26.051594340519621
     w(349) c_u_surrogate(2)_ -77.719896157074842
     w(349) c_u_surrogate(3)_ -186.00199761440754
     w(350) c_e_flow(67)_ -0.02375
     w(350) c_e_flow(86)_ -0.02375
     w(350) c_e_flow(87)_ 1
     w(350) c_e_flow(88)_ -0.02375
     w(350) c_e_flow(107)_ -0.87875000000000003
     w(350) c_u_surrogate(0)_ -111.90170730583654
     w(350) c_u_surrogate(1)_ -36.842518037805014
     w(350) c_u_surrogate(2)_ -54.956265605781923
     w(350) c_u_surrogate(3)_ -186.00199761440754
     w(351) c_e_flow(67)_ -0.02375
     w(351) c_e_flow(86)_ -0.87875000000000003
     w(351) c_e_flow(87)_ 1
     w(351) c_e_flow(88)_ -0.02375
     w(351) c_e_flow(107)_ -0.02375
     w(351) c_u_surrogate(0)_ -111.90170730583654
     w(351) c_u_surrogate(1)_ -36.842518037805014
     w(351) c_u_surrogate(2)_ -77.719896157074842
     w(351) c_u_surrogate(3)_ -131.52327382739159
     w(352) c_e_flow(68)_ -0.87875000000000003
     w(352) c_e_flow(87)_ -0.02375
     w(352) c_e_flow(88)_ 1
     w(352) c_e_flow(89)_ -0.02375
     w(352) c_e_flow(108)_ -0.02375
     w(352) c_u_surrogate(0)_ -100.43850855331823
     w(352) c_u_surrogate(1)_ -39.884846657590444
     w(352) c_u_surrogate(2)_ -107.0377086794104
     w(352) c_u_surrogate(3)_ -279.58407539757741
     w(353) c_e_flow(68)_ -0.02375
     w(353) c_e_flow(87)_ -0.02375
     w(353) c_e_flow(88)_ 1
     w(353) c_e_flow(89)_ -0.87875000000000003
     w(353) c_e_flow(108)_ -0.02375
     w(353) c_u_surrogate(0)_ -142.04150098062874
     w(353) c_u_surrogate(1)_ -28.202845538167807
     w(353) c_u_surrogate(2)_ -107.0377086794104
     w(353) c_u_surrogate(3)_ -279.58407539757741
     w(354) c_e_flow(68)_ -0.02375
     w(354) c_e_flow(87)_ -0.02375
     w(354) c_e_flow(88)_ 1
     w(354) c_e_flow(89)_ -0.02375
     w(354) c_e_flow(108)_ -0.87875000000000003
     w(354) c_u_surrogate(0)_ -142.04150098062874
     w(354) c_u_surrogate(1)_ -39.884846657590444
     w(354) c_u_surrogate(2)_ -75.687089649881287
     w(354) c_u_surrogate(3)_ -279.58407539757741
     w(355) c_e_flow(68)_ -0.02375
     w(355) c_e_flow(87)_ -0.87875000000000003
     w(355) c_e_flow(88)_ 1
     w(355) c_e_flow(89)_ -0.02375
     w(355) c_e_flow(108)_ -0.02375
     w(355) c_u_surrogate(0)_ -142.04150098062874
     w(355) c_u_surrogate(1)_ -39.884846657590444
     w(355) c_u_surrogate(2)_ -107.0377086794104
     w(355) c_u_surrogate(3)_ -197.69579562539798
     w(356) c_e_flow(69)_ -0.87875000000000003
     w(356) c_e_flow(88)_ -0.02375
     w(356) c_e_flow(89)_ 1
     w(356) c_e_flow(90)_ -0.02375
     w(356) c_e_flow(109)_ -0.02375
     w(356) c_u_surrogate(0)_ -127.90085581008807
     w(356) c_u_surrogate(1)_ -43.487353067076192
     w(356) c_u_surrogate(2)_ -147.9887576790131
     w(356) c_u_surrogate(3)_ -421.90689577924337
     w(357) c_e_flow(69)_ -0.02375
     w(357) c_e_flow(88)_ -0.02375
     w(357) c_e_flow(89)_ 1
     w(357) c_e_flow(90)_ -0.87875000000000003
     w(357) c_e_flow(109)_ -0.02375
     w(357) c_u_surrogate(0)_ -180.87912492575225
     w(357) c_u_surrogate(1)_ -30.750202249583179
     w(357) c_u_surrogate(2)_ -147.9887576790131
     w(357) c_u_surrogate(3)_ -421.90689577924337
     w(358) c_e_flow(69)_ -0.02375
     w(358) c_e_flow(88)_ -0.02375
     w(358) c_e_flow(89)_ 1
     w(358) c_e_flow(90)_ -0.02375
     w(358) c_e_flow(109)_ -0.87875000000000003
     w(358) c_u_surrogate(0)_ -180.87912492575225
     w(358) c_u_surrogate(1)_ -43.487353067076192
     w(358) c_u_surrogate(2)_ -104.64385409420292
     w(358) c_u_surrogate(3)_ -421.90689577924337
     w(359) c_e_flow(69)_ -0.02375
     w(359) c_e_flow(88)_ -0.87875000000000003
     w(359) c_e_flow(89)_ 1
     w(359) c_e_flow(90)_ -0.02375
     w(359) c_e_flow(109)_ -0.02375
     w(359) c_u_surrogate(0)_ -180.87912492575225
     w(359) c_u_surrogate(1)_ -43.487353067076192
     w(359) c_u_surrogate(2)_ -147.9887576790131
     w(359) c_u_surrogate(3)_ -298.33322703486897
     w(360) c_e_flow(70)_ -0.87875000000000003
     w(360) c_e_flow(89)_ -0.02375
     w(360) c_e_flow(90)_ 1
     w(360) c_e_flow(91)_ -0.02375
     w(360) c_e_flow(110)_ -0.02375
     w(360) c_u_surrogate(0)_ -163.24047864347688
     w(360) c_u_surrogate(1)_ -47.670140711206201
     w(360) c_u_surrogate(2)_ -205.13103040158344
     w(360) c_u_surrogate(3)_ -638.63749959836548
     w(361) c_e_flow(70)_ -0.02375
     w(361) c_e_flow(89)_ -0.02375
     w(361) c_e_flow(90)_ 1
     w(361) c_e_flow(91)_ -0.87875000000000003
     w(361) c_e_flow(110)_ -0.02375
     w(361) c_u_surrogate(0)_ -230.85689882588056
     w(361) c_u_surrogate(1)_ -33.707879757010815
     w(361) c_u_surrogate(2)_ -205.13103040158344
     w(361) c_u_surrogate(3)_ -638.63749959836548
     w(362) c_e_flow(70)_ -0.02375
     w(362) c_e_flow(89)_ -0.02375
     w(362) c_e_flow(90)_ 1
     w(362) c_e_flow(91)_ -0.02375
     w(362) c_e_flow(110)_ -0.87875000000000003
     w(362) c_u_surrogate(0)_ -230.85689882588056
     w(362) c_u_surrogate(1)_ -47.670140711206201
     w(362) c_u_surrogate(2)_ -145.0495426287435
     w(362) c_u_surrogate(3)_ -638.63749959836548
     w(363) c_e_flow(70)_ -0.02375
     w(363) c_e_flow(89)_ -0.87875000000000003
     w(363) c_e_flow(90)_ 1
     w(363) c_e_flow(91)_ -0.02375
     w(363) c_e_flow(110)_ -0.02375
     w(363) c_u_surrogate(0)_ -230.85689882588056
     w(363) c_u_surrogate(1)_ -47.670140711206201
     w(363) c_u_surrogate(2)_ -205.13103040158344
     w(363) c_u_surrogate(3)_ -451.58490668602531
     w(364) c_e_flow(71)_ -0.87875000000000003
     w(364) c_e_flow(90)_ -0.02375
     w(364) c_e_flow(91)_ 1
     w(364) c_e_flow(92)_ -0.02375
     w(364) c_e_flow(111)_ -0.02375
     w(364) c_u_surrogate(0)_ -208.6768897979465
     w(364) c_u_surrogate(1)_ -52.465843367945951
     w(364) c_u_surrogate(2)_ -284.80639212283279
     w(364) c_u_surrogate(3)_ -969.02683808391805
     w(365) c_e_flow(71)_ -0.02375
     w(365) c_e_flow(90)_ -0.02375
     w(365) c_e_flow(91)_ 1
     w(365) c_e_flow(92)_ -0.87875000000000003
     w(365) c_e_flow(111)_ -0.02375
     w(365) c_u_surrogate(0)_ -295.11368770609175
     w(365) c_u_surrogate(1)_ -37.098953626145835
     w(365) c_u_surrogate(2)_ -284.80639212283279
     w(365) c_u_surrogate(3)_ -969.02683808391805
     w(366) c_e_flow(71)_ -0.02375
     w(366) c_e_flow(90)_ -0.02375
     w(366) c_e_flow(91)_ 1
     w(366) c_e_flow(92)_ -0.02375
     w(366) c_e_flow(111)_ -0.87875000000000003
     w(366) c_u_surrogate(0)_ -295.11368770609175
     w(366) c_u_surrogate(1)_ -52.465843367945951
     w(366) c_u_surrogate(2)_ -201.38853119532999
     w(366) c_u_surrogate(3)_ -969.02683808391805
     w(367) c_e_flow(71)_ -0.02375
     w(367) c_e_flow(90)_ -0.87875000000000003
     w(367) c_e_flow(91)_ 1
     w(367) c_e_flow(92)_ -0.02375
     w(367) c_e_flow(111)_ -0.02375
     w(367) c_u_surrogate(0)_ -295.11368770609175
     w(367) c_u_surrogate(1)_ -52.465843367945951
     w(367) c_u_surrogate(2)_ -284.80639212283279
     w(367) c_u_surrogate(3)_ -685.20544836089698
     w(368) c_e_flow(72)_ -0.87875000000000003
     w(368) c_e_flow(91)_ -0.02375
     w(368) c_e_flow(92)_ 1
     w(368) c_e_flow(93)_ -0.02375
     w(368) c_e_flow(112)_ -0.02375
     w(368) c_u_surrogate(0)_ -267.04879146887805
     w(368) c_u_surrogate(1)_ -57.911242181264207
     w(368) c_u_surrogate(2)_ -395.82909062122343
     w(368) c_u_surrogate(3)_ -1473.1048608238968
     w(369) c_e_flow(72)_ -0.02375
     w(369) c_e_flow(91)_ -0.02375
     w(369) c_e_flow(92)_ 1
     w(369) c_e_flow(93)_ -0.87875000000000003
     w(369) c_e_flow(112)_ -0.02375
     w(369) c_u_surrogate(0)_ -377.66402271063185
     w(369) c_u_surrogate(1)_ -40.94943205330835
     w(369) c_u_surrogate(2)_ -395.82909062122343
     w(369) c_u_surrogate(3)_ -1473.1048608238968
     w(370) c_e_flow(72)_ -0.02375
     w(370) c_e_flow(91)_ -0.02375
     w(370) c_e_flow(92)_ 1
     w(370) c_e_flow(93)_ -0.02375
     w(370) c_e_flow(112)_ -0.87875000000000003
     w(370) c_u_surrogate(0)_ -377.66402271063185
     w(370) c_u_surrogate(1)_ -57.911242181264207
     w(370) c_u_surrogate(2)_ -279.89343416917154
     w(370) c_u_surrogate(3)_ -1473.1048608238968
     w(371) c_e_flow(72)_ -0.02375
     w(371) c_e_flow(91)_ -0.87875000000000003
     w(371) c_e_flow(92)_ 1
     w(371) c_e_flow(93)_ -0.02375
     w(371) c_e_flow(112)_ -0.02375
     w(371) c_u_surrogate(0)_ -377.66402271063185
     w(371) c_u_surrogate(1)_ -57.911242181264207
     w(371) c_u_surrogate(2)_ -395.82909062122343
     w(371) c_u_surrogate(3)_ -1041.6424364874426
     w(372) c_e_flow(73)_ -0.87875000000000003
     w(372) c_e_flow(92)_ -0.02375
     w(372) c_e_flow(93)_ 1
     w(372) c_e_flow(94)_ -0.02375
     w(372) c_e_flow(113)_ -0.02375
     w(372) c_u_surrogate(0)_ -341.94762599691217
     w(372) c_u_surrogate(1)_ -64.027079653204567
     w(372) c_u_surrogate(2)_ -550.42714852468021
     w(372) c_u_surrogate(3)_ -2242.6493232576272
     w(373) c_e_flow(73)_ -0.02375
     w(373) c_e_flow(92)_ -0.02375
     w(373) c_e_flow(93)_ 1
     w(373) c_e_flow(94)_ -0.87875000000000003
     w(373) c_e_flow(113)_ -0.02375
     w(373) c_u_surrogate(0)_ -483.58697030611597
     w(373) c_u_surrogate(1)_ -45.273982202352173
     w(373) c_u_surrogate(2)_ -550.42714852468021
     w(373) c_u_surrogate(3)_ -2242.6493232576272
     w(374) c_e_flow(73)_ -0.02375
     w(374) c_e_flow(92)_ -0.02375
     w(374) c_e_flow(93)_ 1
     w(374) c_e_flow(94)_ -0.02375
     w(374) c_e_flow(113)_ -0.87875000000000003
     w(374) c_u_surrogate(0)_ -483.58697030611597
     w(374) c_u_surrogate(1)_ -64.027079653204567
     w(374) c_u_surrogate(2)_ -389.2107692709763
     w(374) c_u_surrogate(3)_ -2242.6493232576272
     w(375) c_e_flow(73)_ -0.02375
     w(375) c_e_flow(92)_ -0.87875000000000003
     w(375) c_e_flow(93)_ 1
     w(375) c_e_flow(94)_ -0.02375
     w(375) c_e_flow(113)_ -0.02375
     w(375) c_u_surrogate(0)_ -483.58697030611597
     w(375) c_u_surrogate(1)_ -64.027079653204567
     w(375) c_u_surrogate(2)_ -550.42714852468021
     w(375) c_u_surrogate(3)_ -1585.7925442988901
     w(376) c_e_flow(74)_ -0.87875000000000003
     w(376) c_e_flow(93)_ -0.02375
     w(376) c_e_flow(94)_ 1
     w(376) c_e_flow(95)_ -0.02375
     w(376) c_e_flow(114)_ -0.02375
     w(376) c_u_surrogate(0)_ -437.78658639404995
     w(376) c_u_surrogate(1)_ -70.75737694239983
     w(376) c_u_surrogate(2)_ -765.47785311177665
     w(376) c_u_surrogate(3)_ -3417.7640622952777
     w(377) c_e_flow(74)_ -0.02375
     w(377) c_e_flow(93)_ -0.02375
     w(377) c_e_flow(94)_ 1
     w(377) c_e_flow(95)_ -0.87875000000000003
     w(377) c_e_flow(114)_ -0.02375
     w(377) c_u_surrogate(0)_ -619.12372790348604
     w(377) c_u_surrogate(1)_ -50.033021054943582
     w(377) c_u_surrogate(2)_ -765.47785311177665
     w(377) c_u_surrogate(3)_ -3417.7640622952777
     w(378) c_e_flow(74)_ -0.02375
     w(378) c_e_flow(93)_ -0.02375
     w(378) c_e_flow(94)_ 1
     w(378) c_e_flow(95)_ -0.02375
     w(378) c_e_flow(114)_ -0.87875000000000003
     w(378) c_u_surrogate(0)_ -619.12372790348604
     w(378) c_u_surrogate(1)_ -70.75737694239983
     w(378) c_u_surrogate(2)_ -541.27458078345717
     w(378) c_u_surrogate(3)_ -3417.7640622952777
     w(379) c_e_flow(74)_ -0.02375
     w(379) c_e_flow(93)_ -0.87875000000000003
     w(379) c_e_flow(94)_ 1
     w(379) c_e_flow(95)_ -0.02375
     w(379) c_e_flow(114)_ -0.02375
     w(379) c_u_surrogate(0)_ -619.12372790348604
     w(379) c_u_surrogate(1)_ -70.75737694239983
     w(379) c_u_surrogate(2)_ -765.47785311177665
     w(379) c_u_surrogate(3)_ -2416.7241449446728
     w(380) c_e_flow(75)_ -0.87875000000000003
     w(380) c_e_flow(94)_ -0.02375
     w(380) c_e_flow(95)_ 1
     w(380) c_e_flow(96)_ -0.02375
     w(380) c_e_flow(115)_ -0.02375
     w(380) c_u_surrogate(0)_ -559.53814256370879
     w(380) c_u_surrogate(1)_ -77.785270323471323
     w(380) c_u_surrogate(2)_ -1063.8623506680422
     w(380) c_u_surrogate(3)_ -5211.2925920495154
     w(381) c_e_flow(75)_ -0.02375
     w(381) c_e_flow(94)_ -0.02375
     w(381) c_e_flow(95)_ 1
     w(381) c_e_flow(96)_ -0.87875000000000003
     w(381) c_e_flow(115)_ -0.02375
     w(381) c_u_surrogate(0)_ -791.30642987864735
     w(381) c_u_surrogate(1)_ -55.002492122155282
     w(381) c_u_surrogate(2)_ -1063.8623506680422
     w(381) c_u_surrogate(3)_ -5211.2925920495154
     w(382) c_e_flow(75)_ -0.02375
     w(382) c_e_flow(94)_ -0.02375
     w(382) c_e_flow(95)_ 1
     w(382) c_e_flow(96)_ -0.02375
     w(382) c_e_flow(115)_ -0.87875000000000003
     w(382) c_u_surrogate(0)_ -791.30642987864735
     w(382) c_u_surrogate(1)_ -77.785270323471323
     w(382) c_u_surrogate(2)_ -752.26428240643327
     w(382) c_u_surrogate(3)_ -5211.2925920495154
     w(383) c_e_flow(75)_ -0.02375
     w(383) c_e_flow(94)_ -0.87875000000000003
     w(383) c_e_flow(95)_ 1
     w(383) c_e_flow(96)_ -0.02375
     w(383) c_e_flow(115)_ -0.02375
     w(383) c_u_surrogate(0)_ -791.30642987864735
     w(383) c_u_surrogate(1)_ -77.785270323471323
     w(383) c_u_surrogate(2)_ -1063.8623506680422
     w(383) c_u_surrogate(3)_ -3684.9403305854335
     w(384) c_e_flow(76)_ -0.87875000000000003
     w(384) c_e_flow(95)_ -0.02375
     w(384) c_e_flow(96)_ 1
     w(384) c_e_flow(97)_ -0.02375
     w(384) c_e_flow(116)_ -0.02375
     w(384) c_u_surrogate(0)_ -711.24297200352919
     w(384) c_u_surrogate(1)_ -84.029866174176732
     w(384) c_u_surrogate(2)_ -1474.5204158472011
     w(384) c_u_surrogate(3)_ -7941.8999750647508
     w(385) c_e_flow(76)_ -0.02375
     w(385) c_e_flow(95)_ -0.02375
     w(385) c_e_flow(96)_ 1
     w(385) c_e_flow(97)_ -0.87875000000000003
     w(385) c_e_flow(116)_ -0.02375
     w(385) c_u_surrogate(0)_ -1005.8494571499385
     w(385) c_u_surrogate(1)_ -59.418088193958461
     w(385) c_u_surrogate(2)_ -1474.5204158472011
     w(385) c_u_surrogate(3)_ -7941.8999750647508
     w(386) c_e_flow(76)_ -0.02375
     w(386) c_e_flow(95)_ -0.02375
     w(386) c_e_flow(96)_ 1
     w(386) c_e_flow(97)_ -0.02375
     w(386) c_e_flow(116)_ -0.87875000000000003
     w(386) c_u_surrogate(0)_ -1005.8494571499385
     w(386) c_u_surrogate(1)_ -84.029866174176732
     w(386) c_u_surrogate(2)_ -1042.6433850435637
     w(386) c_u_surrogate(3)_ -7941.8999750647508
     w(387) c_e_flow(76)_ -0.02375
     w(387) c_e_flow(95)_ -0.87875000000000003
     w(387) c_e_flow(96)_ 1
     w(387) c_e_flow(97)_ -0.02375
     w(387) c_e_flow(116)_ -0.02375
     w(387) c_u_surrogate(0)_ -1005.8494571499385
     w(387) c_u_surrogate(1)_ -84.029866174176732
     w(387) c_u_surrogate(2)_ -1474.5204158472011
     w(387) c_u_surrogate(3)_ -5615.7713278735582
     w(388) c_e_flow(77)_ -0.87875000000000003
     w(388) c_e_flow(96)_ -0.02375
     w(388) c_e_flow(97)_ 1
     w(388) c_e_flow(98)_ -0.02375
     w(388) c_e_flow(117)_ -0.02375
     w(388) c_u_surrogate(0)_ -890.69671951633438
     w(388) c_u_surrogate(1)_ -86.689622039948148
     w(388) c_u_surrogate(2)_ -2023.6205511265871
     w(388) c_u_surrogate(3)_ -12066.058379188187
     w(389) c_e_flow(77)_ -0.02375
     w(389) c_e_flow(96)_ -0.02375
     w(389) c_e_flow(97)_ 1
     w(389) c_e_flow(98)_ -0.87875000000000003
     w(389) c_e_flow(117)_ -0.02375
     w(389) c_u_surrogate(0)_ -1259.6353807012247
     w(389) c_u_surrogate(1)_ -61.298819602946125
     w(389) c_u_surrogate(2)_ -2023.6205511265871
     w(389) c_u_surrogate(3)_ -12066.058379188187
     w(390) c_e_flow(77)_ -0.02375
     w(390) c_e_flow(96)_ -0.02375
     w(390) c_e_flow(97)_ 1
     w(390) c_e_flow(98)_ -0.02375
     w(390) c_e_flow(117)_ -0.87875000000000003
     w(390) c_u_surrogate(0)_ -1259.6353807012247
     w(390) c_u_surrogate(1)_ -86.689622039948148
     w(390) c_u_surrogate(2)_ -1430.9158142500683
     w(390) c_u_surrogate(3)_ -12066.058379188187
     w(391) c_e_flow(77)_ -0.02375
     w(391) c_e_flow(96)_ -0.87875000000000003
     w(391) c_e_flow(97)_ 1
     w(391) c_e_flow(98)_ -0.02375
     w(391) c_e_flow(117)_ -0.02375
     w(391) c_u_surrogate(0)_ -1259.6353807012247
     w(391) c_u_surrogate(1)_ -86.689622039948148
     w(391) c_u_surrogate(2)_ -2023.6205511265871
     w(391) c_u_surrogate(3)_ -8531.9917021167294
     w(392) c_e_flow(78)_ -0.87875000000000003
     w(392) c_e_flow(97)_ -0.02375
     w(392) c_e_flow(98)_ 1
     w(392) c_e_flow(99)_ -0.02375
     w(392) c_e_flow(118)_ -0.02375
     w(392) c_u_surrogate(0)_ -1075.4951865546029
     w(392) c_u_surrogate(1)_ -81.308137358234717
     w(392) c_u_surrogate(2)_ -2685.2069383277062
     w(392) c_u_surrogate(3)_ -18150.199143587943
     w(393) c_e_flow(78)_ -0.02375
     w(393) c_e_flow(97)_ -0.02375
     w(393) c_e_flow(98)_ 1
     w(393) c_e_flow(99)_ -0.87875000000000003
     w(393) c_e_flow(118)_ -0.02375
     w(393) c_u_surrogate(0)_ -1520.9798790925015
     w(393) c_u_surrogate(1)_ -57.493535291655029
     w(393) c_u_surrogate(2)_ -2685.2069383277062
     w(393) c_u_surrogate(3)_ -18150.199143587943
     w(394) c_e_flow(78)_ -0.02375
     w(394) c_e_flow(97)_ -0.02375
     w(394) c_e_flow(98)_ 1
     w(394) c_e_flow(99)_ -0.02375
     w(394) c_e_flow(118)_ -0.87875000000000003
     w(394) c_u_surrogate(0)_ -1520.9798790925015
     w(394) c_u_surrogate(1)_ -81.308137358234717
     w(394) c_u_surrogate(2)_ -1898.7280349806886
     w(394) c_u_surrogate(3)_ -18150.199143587943
     w(395) c_e_flow(78)_ -0.02375
     w(395) c_e_flow(97)_ -0.87875000000000003
     w(395) c_e_flow(98)_ 1
     w(395) c_e_flow(99)_ -0.02375
     w(395) c_e_flow(118)_ -0.02375
     w(395) c_u_surrogate(0)_ -1520.9798790925015
     w(395) c_u_surrogate(1)_ -81.308137358234717
     w(395) c_u_surrogate(2)_ -2685.2069383277062
     w(395) c_u_surrogate(3)_ -12834.128894317302
     w(396) c_e_flow(79)_ -0.87875000000000003
     w(396) c_e_flow(98)_ -0.02375
     w(396) c_e_flow(99)_ 0.97624999999999995
     w(396) c_e_flow(119)_ -0.02375
     w(396) c_u_surrogate(0)_ -1204.8939176512522
     w(396) c_u_surrogate(1)_ -66.67689346569108
     w(396) c_u_surrogate(2)_ -3233.0992152204913
     w(396) c_u_surrogate(3)_ -26557.708991491661
     w(397) c_e_flow(79)_ -0.02375
     w(397) c_e_flow(98)_ -0.02375
     w(397) c_e_flow(99)_ 0.12124999999999997
     w(397) c_e_flow(119)_ -0.02375
     w(397) c_u_surrogate(0)_ -1703.9773195632522
     w(397) c_u_surrogate(1)_ -47.147683518043166
     w(397) c_u_surrogate(2)_ -3233.0992152204913
     w(397) c_u_surrogate(3)_ -26557.708991491661
     w(398) c_e_flow(79)_ -0.02375
     w(398) c_e_flow(98)_ -0.02375
     w(398) c_e_flow(99)_ 0.97624999999999995
     w(398) c_e_flow(119)_ -0.87875000000000003
     w(398) c_u_surrogate(0)_ -1703.9773195632522
     w(398) c_u_surrogate(1)_ -66.67689346569108
     w(398) c_u_surrogate(2)_ -2286.1463793313142
     w(398) c_u_surrogate(3)_ -26557.708991491661
     w(399) c_e_flow(79)_ -0.02375
     w(399) c_e_flow(98)_ -0.87875000000000003
     w(399) c_e_flow(99)_ 0.97624999999999995
     w(399) c_e_flow(119)_ -0.02375
     w(399) c_u_surrogate(0)_ -1703.9773195632522
     w(399) c_u_surrogate(1)_ -66.67689346569108
     w(399) c_u_surrogate(2)_ -3233.0992152204913
     w(399) c_u_surrogate(3)_ -18779.136120662701
     w(400) c_e_flow(80)_ -0.87875000000000003
     w(400) c_e_flow(100)_ 0.97624999999999995
     w(400) c_e_flow(101)_ -0.02375
     w(400) c_e_flow(120)_ -0.02375
     w(400) c_u_surrogate(0)_ -34.780538359993386
     w(400) c_u_surrogate(1)_ -59.984205484445731
     w(400) c_u_surrogate(2)_ -16.044394467655653
     w(400) c_u_surrogate(3)_ -17.808392029079581
     w(401) c_e_flow(80)_ -0.02375
     w(401) c_e_flow(100)_ 0.97624999999999995
     w(401) c_e_flow(101)_ -0.87875000000000003
     w(401) c_e_flow(120)_ -0.02375
     w(401) c_u_surrogate(0)_ -49.187109055340329
     w(401) c_u_surrogate(1)_ -42.415238462138866
     w(401) c_u_surrogate(2)_ -16.044394467655653
     w(401) c_u_surrogate(3)_ -17.808392029079581
     w(402) c_e_flow(80)_ -0.02375
     w(402) c_e_flow(100)_ 0.97624999999999995
     w(402) c_e_flow(101)_ -0.02375
     w(402) c_e_flow(120)_ -0.87875000000000003
     w(402) c_u_surrogate(0)_ -49.187109055340329
     w(402) c_u_surrogate(1)_ -59.984205484445731
     w(402) c_u_surrogate(2)_ -11.345100128111239
     w(402) c_u_surrogate(3)_ -17.808392029079581
     w(403) c_e_flow(80)_ -0.02375
     w(403) c_e_flow(100)_ 0.12124999999999997
     w(403) c_e_flow(101)_ -0.02375
     w(403) c_e_flow(120)_ -0.02375
     w(403) c_u_surrogate(0)_ -49.187109055340329
     w(403) c_u_surrogate(1)_ -59.984205484445731
     w(403) c_u_surrogate(2)_ -16.044394467655653
     w(403) c_u_surrogate(3)_ -12.592434765790633
     w(404) c_e_flow(81)_ -0.87875000000000003
     w(404) c_e_flow(100)_ -0.02375
     w(404) c_e_flow(101)_ 1
     w(404) c_e_flow(102)_ -0.02375
     w(404) c_e_flow(121)_ -0.02375
     w(404) c_u_surrogate(0)_ -37.226998069981335
     w(404) c_u_surrogate(1)_ -49.773149093148994
     w(404) c_u_surrogate(2)_ -17.585077158435933
     w(404) c_u_surrogate(3)_ -24.652444888204194
     w(405) c_e_flow(81)_ -0.02375
     w(405) c_e_flow(100)_ -0.02375
     w(405) c_e_flow(101)_ 1
     w(405) c_e_flow(102)_ -0.87875000000000003
     w(405) c_e_flow(121)_ -0.02375
     w(405) c_u_surrogate(0)_ -52.646925557004636
     w(405) c_u_surrogate(1)_ -35.194931244774715
     w(405) c_u_surrogate(2)_ -17.585077158435933
     w(405) c_u_surrogate(3)_ -24.652444888204194
     w(406) c_e_flow(81)_ -0.02375
     w(406) c_e_flow(100)_ -0.02375
     w(406) c_e_flow(101)_ 1
     w(406) c_e_flow(102)_ -0.02375
     w(406) c_e_flow(121)_ -0.87875000000000003
     w(406) c_u_surrogate(0)_ -52.646925557004636
     w(406) c_u_surrogate(1)_ -49.773149093148994
     w(406) c_u_surrogate(2)_ -12.434527306418714
     w(406) c_u_surrogate(3)_ -24.652444888204194
     w(407) c_e_flow(81)_ -0.02375
     w(407) c_e_flow(100)_ -0.87875000000000003
     w(407) c_e_flow(101)_ 1
     w(407) c_e_flow(102)_ -0.02375
     w(407) c_e_flow(121)_ -0.02375
     w(407) c_u_surrogate(0)_ -52.646925557004636
     w(407) c_u_surrogate(1)_ -49.773149093148994
     w(407) c_u_surrogate(2)_ -17.585077158435933
     w(407) c_u_surrogate(3)_ -17.431910953276827
     w(408) c_e_flow(82)_ -0.87875000000000003
     w(408) c_e_flow(101)_ -0.02375
     w(408) c_e_flow(102)_ 1
     w(408) c_e_flow(103)_ -0.02375
     w(408) c_e_flow(122)_ -0.02375
     w(408) c_u_surrogate(0)_ -42.004290295831396
     w(408) c_u_surrogate(1)_ -44.733309125141425
     w(408) c_u_surrogate(2)_ -20.65222601370624
     w(408) c_u_surrogate(3)_ -34.562224226093107
     w(409) c_e_flow(82)_ -0.02375
     w(409) c_e_flow(101)_ -0.02375
     w(409) c_e_flow(102)_ 1
     w(409) c_e_flow(103)_ -0.87875000000000003
     w(409) c_e_flow(122)_ -0.02375
     w(409) c_u_surrogate(0)_ -59.403037014221333
     w(409) c_u_surrogate(1)_ -31.631226227301564
     w(409) c_u_surrogate(2)_ -20.65222601370624
     w(409) c_u_surrogate(3)_ -34.562224226093107
     w(410) c_e_flow(82)_ -0.02375
     w(410) c_e_flow(101)_ -0.02375
     w(410) c_e_flow(102)_ 1
     w(410) c_e_flow(103)_ -0.02375
     w(410) c_e_flow(122)_ -0.87875000000000003
     w(410) c_u_surrogate(0)_ -59.403037014221333
     w(410) c_u_surrogate(1)_ -44.733309125141425
     w(410) c_u_surrogate(2)_ -14.603329060888903
     w(410) c_u_surrogate(3)_ -34.562224226093107
     w(411) c_e_flow(82)_ -0.02375
     w(411) c_e_flow(101)_ -0.87875000000000003
     w(411) c_e_flow(102)_ 1
     w(411) c_e_flow(103)_ -0.02375
     w(411) c_e_flow(122)_ -0.02375
     w(411) c_u_surrogate(0)_ -59.403037014221333
     w(411) c_u_surrogate(1)_ -44.733309125141425
     w(411) c_u_surrogate(2)_ -20.65222601370624
     w(411) c_u_surrogate(3)_ -24.439183123160408
     w(412) c_e_flow(83)_ -0.87875000000000003
     w(412) c_e_flow(102)_ -0.02375
     w(412) c_e_flow(103)_ 1
     w(412) c_e_flow(104)_ -0.02375
     w(412) c_e_flow(123)_ -0.02375
     w(412) c_u_surrogate(0)_ -49.211901647359326
     w(412) c_u_surrogate(1)_ -42.43612742527791
     w(412) c_u_surrogate(2)_ -25.459813751420381
     w(412) c_u_surrogate(3)_ -49.091424800739397
     w(413) c_e_flow(83)_ -0.02375
     w(413) c_e_flow(102)_ -0.02375
     w(413) c_e_flow(103)_ 1
     w(413) c_e_flow(104)_ -0.87875000000000003
     w(413) c_e_flow(123)_ -0.02375
     w(413) c_u_surrogate(0)_ -69.596138739866419
     w(413) c_u_surrogate(1)_ -30.006873469710431
     w(413) c_u_surrogate(2)_ -25.459813751420381
     w(413) c_u_surrogate(3)_ -49.091424800739397
     w(414) c_e_flow(83)_ -0.02375
     w(414) c_e_flow(102)_ -0.02375
     w(414) c_e_flow(103)_ 1
     w(414) c_e_flow(104)_ -0.02375
     w(414) c_e_flow(123)_ -0.87875000000000003
     w(414) c_u_surrogate(0)_ -69.596138739866419
     w(414) c_u_surrogate(1)_ -42.43612742527791
     w(414) c_u_surrogate(2)_ -18.002806951375867
     w(414) c_u_surrogate(3)_ -49.091424800739397
     w(415) c_e_flow(83)_ -0.02375
     w(415) c_e_flow(102)_ -0.87875000000000003
     w(415) c_e_flow(103)_ 1
     w(415) c_e_flow(104)_ -0.02375
     w(415) c_e_flow(123)_ -0.02375
     w(415) c_u_surrogate(0)_ -69.596138739866419
     w(415) c_u_surrogate(1)_ -42.43612742527791
     w(415) c_u_surrogate(2)_ -25.459813751420381
     w(415) c_u_surrogate(3)_ -34.712879374712287
     w(416) c_e_flow(84)_ -0.87875000000000003
     w(416) c_e_flow(103)_ -0.02375
     w(416) c_e_flow(104)_ 1
     w(416) c_e_flow(105)_ -0.02375
     w(416) c_e_flow(124)_ -0.02375
     w(416) c_u_surrogate(0)_ -59.188506923016952
     w(416) c_u_surrogate(1)_ -41.823675092300192
     w(416) c_u_surrogate(2)_ -32.463015606624076
     w(416) c_u_surrogate(3)_ -70.573988061718168
     w(417) c_e_flow(84)_ -0.02375
     w(417) c_e_flow(103)_ -0.02375
     w(417) c_e_flow(104)_ 1
     w(417) c_e_flow(105)_ -0.87875000000000003
     w(417) c_e_flow(124)_ -0.02375
     w(417) c_u_surrogate(0)_ -83.705189227144402
     w(417) c_u_surrogate(1)_ -29.573804271908372
     w(417) c_u_surrogate(2)_ -32.463015606624076
     w(417) c_u_surrogate(3)_ -70.573988061718168
     w(418) c_e_flow(84)_ -0.02375
     w(418) c_e_flow(103)_ -0.02375
     w(418) c_e_flow(104)_ 1
     w(418) c_e_flow(105)_ -0.02375
     w(418) c_e_flow(124)_ -0.87875000000000003
     w(418) c_u_surrogate(0)_ -83.705189227144402
     w(418) c_u_surrogate(1)_ -41.823675092300192
     w(418) c_u_surrogate(2)_ -22.954818473208608
     w(418) c_u_surrogate(3)_ -70.573988061718168
     w(419) c_e_flow(84)_ -0.02375
     w(419) c_e_flow(103)_ -0.87875000000000003
     w(419) c_e_flow(104)_ 1
     w(419) c_e_flow(105)_ -0.02375
     w(419) c_e_flow(124)_ -0.02375
     w(419) c_u_surrogate(0)_ -83.705189227144402
     w(419) c_u_surrogate(1)_ -41.823675092300192
     w(419) c_u_surrogate(2)_ -32.463015606624076
     w(419) c_u_surrogate(3)_ -49.903345533819376
     w(420) c_e_flow(85)_ -0.87875000000000003
     w(420) c_e_flow(104)_ -0.02375
     w(420) c_e_flow(105)_ 1
     w(420) c_e_flow(106)_ -0.02375
     w(420) c_e_flow(125)_ -0.02375
     w(420) c_u_surrogate(0)_ -72.499457489081905
     w(420) c_u_surrogate(1)_ -42.380240233930323
     w(420) c_u_surrogate(2)_ -42.380240233930323
     w(420) c_u_surrogate(3)_ -102.52971604575127
     w(421) c_e_flow(85)_ -0.02375
     w(421) c_e_flow(104)_ -0.02375
     w(421) c_e_flow(105)_ 1
     w(421) c_e_flow(106)_ -0.87875000000000003
     w(421) c_e_flow(125)_ -0.02375
     w(421) c_u_surrogate(0)_ -102.52971604575129
     w(421) c_u_surrogate(1)_ -29.967355257727085
     w(421) c_u_surrogate(2)_ -42.380240233930323
     w(421) c_u_surrogate(3)_ -102.52971604575127
     w(422) c_e_flow(85)_ -0.02375
     w(422) c_e_flow(104)_ -0.02375
     w(422) c_e_flow(105)_ 1
     w(422) c_e_flow(106)_ -0.02375
     w(422) c_e_flow(125)_ -0.87875000000000003
     w(422) c_u_surrogate(0)_ -102.52971604575129
     w(422) c_u_surrogate(1)_ -42.380240233930323
     w(422) c_u_surrogate(2)_ -29.967355257727085
     w(422) c_u_surrogate(3)_ -102.52971604575127
     w(423) c_e_flow(85)_ -0.02375
     w(423) c_e_flow(104)_ -0.87875000000000003
     w(423) c_e_flow(105)_ 1
     w(423) c_e_flow(106)_ -0.02375
     w(423) c_e_flow(125)_ -0.02375
     w(423) c_u_surrogate(0)_ -102.52971604575129
     w(423) c_u_surrogate(1)_ -42.380240233930323
     w(423) c_u_surrogate(2)_ -42.380240233930323
     w(423) c_u_surrogate(3)_ -72.499457489081891
     w(424) c_e_flow(86)_ -0.87875000000000003
     w(424) c_e_flow(105)_ -0.02375
     w(424) c_e_flow(106)_ 1
     w(424) c_e_flow(107)_ -0.02375
     w(424) c_e_flow(126)_ -0.02375
     w(424) c_u_surrogate(0)_ -89.947839802578329
     w(424) c_u_surrogate(1)_ -43.838649197822853
     w(424) c_u_surrogate(2)_ -56.255553154818891
     w(424) c_u_surrogate(3)_ -150.2833640952359
     w(425) c_e_flow(86)_ -0.02375
     w(425) c_e_flow(105)_ -0.02375
     w(425) c_e_flow(106)_ 1
     w(425) c_e_flow(107)_ -0.87875000000000003
     w(425) c_e_flow(126)_ -0.02375
     w(425) c_u_surrogate(0)_ -127.20545495496879
     w(425) c_u_surrogate(1)_ -30.998606125838744
     w(425) c_u_surrogate(2)_ -56.255553154818891
     w(425) c_u_surrogate(3)_ -150.2833640952359
     w(426) c_e_flow(86)_ -0.02375
     w(426) c_e_flow(105)_ -0.02375
     w(426) c_e_flow(106)_ 1
     w(426) c_e_flow(107)_ -0.02375
     w(426) c_e_flow(126)_ -0.87875000000000003
     w(426) c_u_surrogate(0)_ -127.20545495496879
     w(426) c_u_surrogate(1)_ -43.838649197822853
     w(426) c_u_surrogate(2)_ -39.778683115172718
     w(426) c_u_surrogate(3)_ -150.2833640952359
     w(427) c_e_flow(86)_ -0.02375
     w(427) c_e_flow(105)_ -0.87875000000000003
     w(427) c_e_flow(106)_ 1
     w(427) c_e_flow(107)_ -0.02375
     w(427) c_e_flow(126)_ -0.02375
     w(427) c_u_surrogate(0)_ -127.20545495496879
     w(427) c_u_surrogate(1)_ -43.838649197822853
     w(427) c_u_surrogate(2)_ -56.255553154818891
     w(427) c_u_surrogate(3)_ -106.26638585126823
     w(428) c_e_flow(87)_ -0.87875000000000003
     w(428) c_e_flow(106)_ -0.02375
     w(428) c_e_flow(107)_ 1
     w(428) c_e_flow(108)_ -0.02375
     w(428) c_e_flow(127)_ -0.02375
     w(428) c_u_surrogate(0)_ -112.6114391141586
     w(428) c_u_surrogate(1)_ -46.058845083296504
     w(428) c_u_surrogate(2)_ -75.564001872896014
     w(428) c_u_surrogate(3)_ -221.90734804242317
     w(429) c_e_flow(87)_ -0.02375
     w(429) c_e_flow(106)_ -0.02375
     w(429) c_e_flow(107)_ 1
     w(429) c_e_flow(108)_ -0.87875000000000003
     w(429) c_e_flow(127)_ -0.02375
     w(429) c_u_surrogate(0)_ -159.25662447359511
     w(429) c_u_surrogate(1)_ -32.56852169201963
     w(429) c_u_surrogate(2)_ -75.564001872896014
     w(429) c_u_surrogate(3)_ -221.90734804242317
     w(430) c_e_flow(87)_ -0.02375
     w(430) c_e_flow(106)_ -0.02375
     w(430) c_e_flow(107)_ 1
     w(430) c_e_flow(108)_ -0.02375
     w(430) c_e_flow(127)_ -0.87875000000000003
     w(430) c_u_surrogate(0)_ -159.25662447359511
     w(430) c_u_surrogate(1)_ -46.058845083296504
     w(430) c_u_surrogate(2)_ -53.431818137917752
     w(430) c_u_surrogate(3)_ -221.90734804242317
     w(431) c_e_flow(87)_ -0.02375
     w(431) c_e_flow(106)_ -0.87875000000000003
     w(431) c_e_flow(107)_ 1
     w(431) c_e_flow(108)_ -0.02375
     w(431) c_e_flow(127)_ -0.02375
     w(431) c_u_surrogate(0)_ -159.25662447359511
     w(431) c_u_surrogate(1)_ -46.058845083296504
     w(431) c_u_surrogate(2)_ -75.564001872896014
     w(431) c_u_surrogate(3)_ -156.91219059592075
     w(432) c_e_flow(88)_ -0.87875000000000003
     w(432) c_e_flow(107)_ -0.02375
     w(432) c_e_flow(108)_ 1
     w(432) c_e_flow(109)_ -0.02375
     w(432) c_e_flow(128)_ -0.02375
     w(432) c_u_surrogate(0)_ -141.90341620400446
     w(432) c_u_surrogate(1)_ -48.97202085488545
     w(432) c_u_surrogate(2)_ -102.36708411113668
     w(432) c_u_surrogate(3)_ -329.65794037095839
     w(433) c_e_flow(88)_ -0.02375
     w(433) c_e_flow(107)_ -0.02375
     w(433) c_e_flow(108)_ 1
     w(433) c_e_flow(109)_ -0.87875000000000003
     w(433) c_e_flow(128)_ -0.02375
     w(433) c_u_surrogate(0)_ -200.68173574277714
     w(433) c_u_surrogate(1)_ -34.628448034898533
     w(433) c_u_surrogate(2)_ -102.36708411113668
     w(433) c_u_surrogate(3)_ -329.65794037095839
     w(434) c_e_flow(88)_ -0.02375
     w(434) c_e_flow(107)_ -0.02375
     w(434) c_e_flow(108)_ 1
     w(434) c_e_flow(109)_ -0.02375
     w(434) c_e_flow(128)_ -0.87875000000000003
     w(434) c_u_surrogate(0)_ -200.68173574277714
     w(434) c_u_surrogate(1)_ -48.97202085488545
     w(434) c_u_surrogate(2)_ -72.38445934527843
     w(434) c_u_surrogate(3)_ -329.65794037095839
     w(435) c_e_flow(88)_ -0.02375
     w(435) c_e_flow(107)_ -0.87875000000000003
     w(435) c_e_flow(108)_ 1
     w(435) c_e_flow(109)_ -0.02375
     w(435) c_e_flow(128)_ -0.02375
     w(435) c_u_surrogate(0)_ -200.68173574277714
     w(435) c_u_surrogate(1)_ -48.97202085488545
     w(435) c_u_surrogate(2)_ -102.36708411113668
     w(435) c_u_surrogate(3)_ -233.10336510829524
     w(436) c_e_flow(89)_ -0.87875000000000003
     w(436) c_e_flow(108)_ -0.02375
     w(436) c_e_flow(109)_ 1
     w(436) c_e_flow(110)_ -0.02375
     w(436) c_e_flow(129)_ -0.02375
     w(436) c_u_surrogate(0)_ -179.65725313732079
     w(436) c_u_surrogate(1)_ -52.552663213523253
     w(436) c_u_surrogate(2)_ -139.53290244975344
     w(436) c_u_surrogate(3)_ -492.16481387748172
     w(437) c_e_flow(89)_ -0.02375
     w(437) c_e_flow(108)_ -0.02375
     w(437) c_e_flow(109)_ 1
     w(437) c_e_flow(110)_ -0.87875000000000003
     w(437) c_e_flow(129)_ -0.02375
     w(437) c_u_surrogate(0)_ -254.07372396549539
     w(437) c_u_surrogate(1)_ -37.160344527695116
     w(437) c_u_surrogate(2)_ -139.53290244975344
     w(437) c_u_surrogate(3)_ -492.16481387748172
     w(438) c_e_flow(89)_ -0.02375
     w(438) c_e_flow(108)_ -0.02375
     w(438) c_e_flow(109)_ 1
     w(438) c_e_flow(110)_ -0.02375
     w(438) c_e_flow(129)_ -0.87875000000000003
     w(438) c_u_surrogate(0)_ -254.07372396549539
     w(438) c_u_surrogate(1)_ -52.552663213523253
     w(438) c_u_surrogate(2)_ -98.664661520861685
     w(438) c_u_surrogate(3)_ -492.16481387748172
     w(439) c_e_flow(89)_ -0.02375
     w(439) c_e_flow(108)_ -0.87875000000000003
     w(439) c_e_flow(109)_ 1
     w(439) c_e_flow(110)_ -0.02375
     w(439) c_e_flow(129)_ -0.02375
     w(439) c_u_surrogate(0)_ -254.07372396549539
     w(439) c_u_surrogate(1)_ -52.552663213523253
     w(439) c_u_surrogate(2)_ -139.53290244975344
     w(439) c_u_surrogate(3)_ -348.01307735418237
     w(440) c_e_flow(90)_ -0.87875000000000003
     w(440) c_e_flow(109)_ -0.02375
     w(440) c_e_flow(110)_ 1
     w(440) c_e_flow(111)_ -0.02375
     w(440) c_e_flow(130)_ -0.02375
     w(440) c_u_surrogate(0)_ -228.23891602890941
     w(440) c_u_surrogate(1)_ -56.803214255521155
     w(440) c_u_surrogate(2)_ -191.04343315480972
     w(440) c_u_surrogate(3)_ -737.77057206742768
     w(441) c_e_flow(90)_ -0.02375
     w(441) c_e_flow(109)_ -0.02375
     w(441) c_e_flow(110)_ 1
     w(441) c_e_flow(111)_ -0.87875000000000003
     w(441) c_e_flow(130)_ -0.02375
     w(441) c_u_surrogate(0)_ -322.77857050941765
     w(441) c_u_surrogate(1)_ -40.16593799327137
     w(441) c_u_surrogate(2)_ -191.04343315480972
     w(441) c_u_surrogate(3)_ -737.77057206742768
     w(442) c_e_flow(90)_ -0.02375
     w(442) c_e_flow(109)_ -0.02375
     w(442) c_e_flow(110)_ 1
     w(442) c_e_flow(111)_ -0.02375
     w(442) c_e_flow(130)_ -0.87875000000000003
     w(442) c_u_surrogate(0)_ -322.77857050941765
     w(442) c_u_surrogate(1)_ -56.803214255521155
     w(442) c_u_surrogate(2)_ -135.08810708492484
     w(442) c_u_surrogate(3)_ -737.77057206742768
     w(443) c_e_flow(90)_ -0.02375
     w(443) c_e_flow(109)_ -0.87875000000000003
     w(443) c_e_flow(110)_ 1
     w(443) c_e_flow(111)_ -0.02375
     w(443) c_e_flow(130)_ -0.02375
     w(443) c_u_surrogate(0)_ -322.77857050941765
     w(443) c_u_surrogate(1)_ -56.803214255521155
     w(443) c_u_surrogate(2)_ -191.04343315480972
     w(443) c_u_surrogate(3)_ -521.68257446875657
     w(444) c_e_flow(91)_ -0.87875000000000003
     w(444) c_e_flow(110)_ -0.02375
     w(444) c_e_flow(111)_ 1
     w(444) c_e_flow(112)_ -0.02375
     w(444) c_e_flow(131)_ -0.02375
     w(444) c_u_surrogate(0)_ -290.6898006949566
     w(444) c_u_surrogate(1)_ -61.743706223659508
     w(444) c_u_surrogate(2)_ -262.42072058294764
     w(444) c_u_surrogate(3)_ -1109.6244835622492
     w(445) c_e_flow(91)_ -0.02375
     w(445) c_e_flow(110)_ -0.02375
     w(445) c_e_flow(111)_ 1
     w(445) c_e_flow(112)_ -0.87875000000000003
     w(445) c_e_flow(131)_ -0.02375
     w(445) c_u_surrogate(0)_ -411.0974585863396
     w(445) c_u_surrogate(1)_ -43.659393366339678
     w(445) c_u_surrogate(2)_ -262.42072058294764
     w(445) c_u_surrogate(3)_ -1109.6244835622492
     w(446) c_e_flow(91)_ -0.02375
     w(446) c_e_flow(110)_ -0.02375
     w(446) c_e_flow(111)_ 1
     w(446) c_e_flow(112)_ -0.02375
     w(446) c_e_flow(131)_ -0.87875000000000003
     w(446) c_u_surrogate(0)_ -411.0974585863396
     w(446) c_u_surrogate(1)_ -61.743706223659508
     w(446) c_u_surrogate(2)_ -185.55947104806248
     w(446) c_u_surrogate(3)_ -1109.6244835622492
     w(447) c_e_flow(91)_ -0.02375
     w(447) c_e_flow(110)_ -0.87875000000000003
     w(447) c_e_flow(111)_ 1
     w(447) c_e_flow(112)_ -0.02375
     w(447) c_e_flow(131)_ -0.02375
     w(447) c_u_surrogate(0)_ -411.0974585863396
     w(447) c_u_surrogate(1)_ -61.743706223659508
     w(447) c_u_surrogate(2)_ -262.42072058294764
     w(447) c_u_surrogate(3)_ -784.62299689748727
     w(448) c_e_flow(92)_ -0.87875000000000003
     w(448) c_e_flow(111)_ -0.02375
     w(448) c_e_flow(112)_ 1
     w(448) c_e_flow(113)_ -0.02375
     w(448) c_e_flow(132)_ -0.02375
     w(448) c_u_surrogate(0)_ -370.89978884119307
     w(448) c_u_surrogate(1)_ -67.399794852016512
     w(448) c_u_surrogate(2)_ -361.31485044444588
     w(448) c_u_surrogate(3)_ -1673.4458736714791
     w(449) c_e_flow(92)_ -0.02375
     w(449) c_e_flow(111)_ -0.02375
     w(449) c_e_flow(112)_ 1
     w(449) c_e_flow(113)_ -0.87875000000000003
     w(449) c_e_flow(132)_ -0.02375
     w(449) c_u_surrogate(0)_ -524.53151166053237
     w(449) c_u_surrogate(1)_ -47.658851990443033
     w(449) c_u_surrogate(2)_ -361.31485044444588
     w(449) c_u_surrogate(3)_ -1673.4458736714791
     w(450) c_e_flow(92)_ -0.02375
     w(450) c_e_flow(111)_ -0.02375
     w(450) c_e_flow(112)_ 1
     w(450) c_e_flow(113)_ -0.02375
     w(450) c_e_flow(132)_ -0.87875000000000003
     w(450) c_u_surrogate(0)_ -524.53151166053237
     w(450) c_u_surrogate(1)_ -67.399794852016512
     w(450) c_u_surrogate(2)_ -255.48818089267093
     w(450) c_u_surrogate(3)_ -1673.4458736714791
     w(451) c_e_flow(92)_ -0.02375
     w(451) c_e_flow(111)_ -0.87875000000000003
     w(451) c_e_flow(112)_ 1
     w(451) c_e_flow(113)_ -0.02375
     w(451) c_e_flow(132)_ -0.02375
     w(451) c_u_surrogate(0)_ -524.53151166053237
     w(451) c_u_surrogate(1)_ -67.399794852016512
     w(451) c_u_surrogate(2)_ -361.31485044444588
     w(451) c_u_surrogate(3)_ -1183.3049252217495
     w(452) c_e_flow(93)_ -0.87875000000000003
     w(452) c_e_flow(112)_ -0.02375
     w(452) c_e_flow(113)_ 1
     w(452) c_e_flow(114)_ -0.02375
     w(452) c_e_flow(133)_ -0.02375
     w(452) c_u_surrogate(0)_ -473.78903790147626
     w(452) c_u_surrogate(1)_ -73.776756122742256
     w(452) c_u_surrogate(2)_ -498.30483403867117
     w(452) c_u_surrogate(3)_ -2529.3219781822595
     w(453) c_e_flow(93)_ -0.02375
     w(453) c_e_flow(112)_ -0.02375
     w(453) c_e_flow(113)_ 1
     w(453) c_e_flow(114)_ -0.87875000000000003
     w(453) c_e_flow(133)_ -0.02375
     w(453) c_u_surrogate(0)_ -670.03888310396815
     w(453) c_u_surrogate(1)_ -52.168044548337186
     w(453) c_u_surrogate(2)_ -498.30483403867117
     w(453) c_u_surrogate(3)_ -2529.3219781822595
     w(454) c_e_flow(93)_ -0.02375
     w(454) c_e_flow(112)_ -0.02375
     w(454) c_e_flow(113)_ 1
     w(454) c_e_flow(114)_ -0.02375
     w(454) c_e_flow(133)_ -0.87875000000000003
     w(454) c_u_surrogate(0)_ -670.03888310396815
     w(454) c_u_surrogate(1)_ -73.776756122742256
     w(454) c_u_surrogate(2)_ -352.35472724678158
     w(454) c_u_surrogate(3)_ -2529.3219781822595
     w(455) c_e_flow(93)_ -0.02375
     w(455) c_e_flow(112)_ -0.87875000000000003
     w(455) c_e_flow(113)_ 1
     w(455) c_e_flow(114)_ -0.02375
     w(455) c_e_flow(133)_ -0.02375
     w(455) c_u_surrogate(0)_ -670.03888310396815
     w(455) c_u_surrogate(1)_ -73.776756122742256
     w(455) c_u_surrogate(2)_ -498.30483403867117
     w(455) c_u_surrogate(3)_ -1788.5007225768488
     w(456) c_e_flow(94)_ -0.87875000000000003
     w(456) c_e_flow(113)_ -0.02375
     w(456) c_e_flow(114)_ 1
     w(456) c_e_flow(115)_ -0.02375
     w(456) c_e_flow(134)_ -0.02375
     w(456) c_u_surrogate(0)_ -605.39939629425453
     w(456) c_u_surrogate(1)_ -80.785497327798055
     w(456) c_u_surrogate(2)_ -687.94100574549407
     w(456) c_u_surrogate(3)_ -3829.4768626676896
     w(457) c_e_flow(94)_ -0.02375
     w(457) c_e_flow(113)_ -0.02375
     w(457) c_e_flow(114)_ 1
     w(457) c_e_flow(115)_ -0.87875000000000003
     w(457) c_e_flow(134)_ -0.02375
     w(457) c_u_surrogate(0)_ -856.16403689181891
     w(457) c_u_surrogate(1)_ -57.123972982013726
     w(457) c_u_surrogate(2)_ -687.94100574549407
     w(457) c_u_surrogate(3)_ -3829.4768626676896
     w(458) c_e_flow(94)_ -0.02375
     w(458) c_e_flow(113)_ -0.02375
     w(458) c_e_flow(114)_ 1
     w(458) c_e_flow(115)_ -0.02375
     w(458) c_e_flow(134)_ -0.87875000000000003
     w(458) c_u_surrogate(0)_ -856.16403689181891
     w(458) c_u_surrogate(1)_ -80.785497327798055
     w(458) c_u_surrogate(2)_ -486.44775021893241
     w(458) c_u_surrogate(3)_ -3829.4768626676896
     w(459) c_e_flow(94)_ -0.02375
     w(459) c_e_flow(113)_ -0.87875000000000003
     w(459) c_e_flow(114)_ 1
     w(459) c_e_flow(115)_ -0.02375
     w(459) c_e_flow(134)_ -0.02375
     w(459) c_u_surrogate(0)_ -856.16403689181891
     w(459) c_u_surrogate(1)_ -80.785497327798055
     w(459) c_u_surrogate(2)_ -687.94100574549407
     w(459) c_u_surrogate(3)_ -2707.8490579893087
     w(460) c_e_flow(95)_ -0.87875000000000003
     w(460) c_e_flow(114)_ -0.02375
     w(460) c_e_flow(115)_ 1
     w(460) c_e_flow(116)_ -0.02375
     w(460) c_e_flow(135)_ -0.02375
     w(460) c_u_surrogate(0)_ -772.52688874117223
     w(460) c_u_surrogate(1)_ -88.026519863079173
     w(460) c_u_surrogate(2)_ -949.85597608835781
     w(460) c_u_surrogate(3)_ -5804.3224354803906
     w(461) c_e_flow(95)_ -0.02375
     w(461) c_e_flow(114)_ -0.02375
     w(461) c_e_flow(115)_ 1
     w(461) c_e_flow(116)_ -0.87875000000000003
     w(461) c_e_flow(135)_ -0.02375
     w(461) c_u_surrogate(0)_ -1092.5180033556569
     w(461) c_u_surrogate(1)_ -62.244149119435612
     w(461) c_u_surrogate(2)_ -949.85597608835781
     w(461) c_u_surrogate(3)_ -5804.3224354803906
     w(462) c_e_flow(95)_ -0.02375
     w(462) c_e_flow(114)_ -0.02375
     w(462) c_e_flow(115)_ 1
     w(462) c_e_flow(116)_ -0.02375
     w(462) c_e_flow(135)_ -0.87875000000000003
     w(462) c_u_surrogate(0)_ -1092.5180033556569
     w(462) c_u_surrogate(1)_ -88.026519863079173
     w(462) c_u_surrogate(2)_ -671.64960184264487
     w(462) c_u_surrogate(3)_ -5804.3224354803906
     w(463) c_e_flow(95)_ -0.02375
     w(463) c_e_flow(114)_ -0.87875000000000003
     w(463) c_e_flow(115)_ 1
     w(463) c_e_flow(116)_ -0.02375
     w(463) c_e_flow(135)_ -0.02375
     w(463) c_u_surrogate(0)_ -1092.5180033556569
     w(463) c_u_surrogate(1)_ -88.026519863079173
     w(463) c_u_surrogate(2)_ -949.85597608835781
     w(463) c_u_surrogate(3)_ -4104.2757543214011
     w(464) c_e_flow(96)_ -0.87875000000000003
     w(464) c_e_flow(115)_ -0.02375
     w(464) c_e_flow(116)_ 1
     w(464) c_e_flow(117)_ -0.02375
     w(464) c_e_flow(136)_ -0.02375
     w(464) c_u_surrogate(0)_ -980.66165182644806
     w(464) c_u_surrogate(1)_ -94.225334063253527
     w(464) c_u_surrogate(2)_ -1308.6507966972604
     w(464) c_u_surrogate(3)_ -8797.5293732109749
     w(465) c_e_flow(96)_ -0.02375
     w(465) c_e_flow(115)_ -0.02375
     w(465) c_e_flow(116)_ 1
     w(465) c_e_flow(117)_ -0.87875000000000003
     w(465) c_e_flow(136)_ -0.02375
     w(465) c_u_surrogate(0)_ -1386.865008112165
     w(465) c_u_surrogate(1)_ -66.62737267569436
     w(465) c_u_surrogate(2)_ -1308.6507966972604
     w(465) c_u_surrogate(3)_ -8797.5293732109749
     w(466) c_e_flow(96)_ -0.02375
     w(466) c_e_flow(115)_ -0.02375
     w(466) c_e_flow(116)_ 1
     w(466) c_e_flow(117)_ -0.02375
     w(466) c_e_flow(136)_ -0.87875000000000003
     w(466) c_u_surrogate(0)_ -1386.865008112165
     w(466) c_u_surrogate(1)_ -94.225334063253527
     w(466) c_u_surrogate(2)_ -925.35585254981083
     w(466) c_u_surrogate(3)_ -8797.5293732109749
     w(467) c_e_flow(96)_ -0.02375
     w(467) c_e_flow(115)_ -0.87875000000000003
     w(467) c_e_flow(116)_ 1
     w(467) c_e_flow(117)_ -0.02375
     w(467) c_e_flow(136)_ -0.02375
     w(467) c_u_surrogate(0)_ -1386.865008112165
     w(467) c_u_surrogate(1)_ -94.225334063253527
     w(467) c_u_surrogate(2)_ -1308.6507966972604
     w(467) c_u_surrogate(3)_ -6220.7926774853167
     w(468) c_e_flow(97)_ -0.87875000000000003
     w(468) c_e_flow(116)_ -0.02375
     w(468) c_e_flow(117)_ 1
     w(468) c_e_flow(118)_ -0.02375
     w(468) c_e_flow(137)_ -0.02375
     w(468) c_u_surrogate(0)_ -1226.6853991156481
     w(468) c_u_surrogate(1)_ -96.244711002130828
     w(468) c_u_surrogate(2)_ -1785.8549485848307
     w(468) c_u_surrogate(3)_ -13299.527827890586
     w(469) c_e_flow(97)_ -0.02375
     w(469) c_e_flow(116)_ -0.02375
     w(469) c_e_flow(117)_ 1
     w(469) c_e_flow(118)_ -0.87875000000000003
     w(469) c_e_flow(137)_ -0.02375
     w(469) c_u_surrogate(0)_ -1734.7951281944027
     w(469) c_u_surrogate(1)_ -68.055287802946225
     w(469) c_u_surrogate(2)_ -1785.8549485848307
     w(469) c_u_surrogate(3)_ -13299.527827890586
     w(470) c_e_flow(97)_ -0.02375
     w(470) c_e_flow(116)_ -0.02375
     w(470) c_e_flow(117)_ 1
     w(470) c_e_flow(118)_ -0.02375
     w(470) c_e_flow(137)_ -0.87875000000000003
     w(470) c_u_surrogate(0)_ -1734.7951281944027
     w(470) c_u_surrogate(1)_ -96.244711002130828
     w(470) c_u_surrogate(2)_ -1262.7901443598869
     w(470) c_u_surrogate(3)_ -13299.527827890586
     w(471) c_e_flow(97)_ -0.02375
     w(471) c_e_flow(116)_ -0.87875000000000003
     w(471) c_e_flow(117)_ 1
     w(471) c_e_flow(118)_ -0.02375
     w(471) c_e_flow(137)_ -0.02375
     w(471) c_u_surrogate(0)_ -1734.7951281944027
     w(471) c_u_surrogate(1)_ -96.244711002130828
     w(471) c_u_surrogate(2)_ -1785.8549485848307
     w(471) c_u_surrogate(3)_ -9404.1863136806296
     w(472) c_e_flow(98)_ -0.87875000000000003
     w(472) c_e_flow(117)_ -0.02375
     w(472) c_e_flow(118)_ 1
     w(472) c_e_flow(119)_ -0.02375
     w(472) c_e_flow(138)_ -0.02375
     w(472) c_u_surrogate(0)_ -1479.7842907903707
     w(472) c_u_surrogate(1)_ -89.422639160996241
     w(472) c_u_surrogate(2)_ -2356.8539818505833
     w(472) c_u_surrogate(3)_ -19917.833195375893
     w(473) c_e_flow(98)_ -0.02375
     w(473) c_e_flow(117)_ -0.02375
     w(473) c_e_flow(118)_ 1
     w(473) c_e_flow(119)_ -0.87875000000000003
     w(473) c_e_flow(138)_ -0.02375
     w(473) c_u_surrogate(0)_ -2092.7310134223944
     w(473) c_u_surrogate(1)_ -63.231354542338167
     w(473) c_u_surrogate(2)_ -2356.8539818505833
     w(473) c_u_surrogate(3)_ -19917.833195375893
     w(474) c_e_flow(98)_ -0.02375
     w(474) c_e_flow(117)_ -0.02375
     w(474) c_e_flow(118)_ 1
     w(474) c_e_flow(119)_ -0.02375
     w(474) c_e_flow(138)_ -0.87875000000000003
     w(474) c_u_surrogate(0)_ -2092.7310134223944
     w(474) c_u_surrogate(1)_ -89.422639160996241
     w(474) c_u_surrogate(2)_ -1666.5474328330636
     w(474) c_u_surrogate(3)_ -19917.833195375893
     w(475) c_e_flow(98)_ -0.02375
     w(475) c_e_flow(117)_ -0.87875000000000003
     w(475) c_e_flow(118)_ 1
     w(475) c_e_flow(119)_ -0.02375
     w(475) c_e_flow(138)_ -0.02375
     w(475) c_u_surrogate(0)_ -2092.7310134223944
     w(475) c_u_surrogate(1)_ -89.422639160996241
     w(475) c_u_surrogate(2)_ -2356.8539818505833
     w(475) c_u_surrogate(3)_ -14084.034918992817
     w(476) c_e_flow(99)_ -0.87875000000000003
     w(476) c_e_flow(118)_ -0.02375
     w(476) c_e_flow(119)_ 0.97624999999999995
     w(476) c_e_flow(139)_ -0.02375
     w(476) c_u_surrogate(0)_ -1656.8248833642785
     w(476) c_u_surrogate(1)_ -72.941199438364904
     w(476) c_u_surrogate(2)_ -2825.952000654524
     w(476) c_u_surrogate(3)_ -29052.810463811129
     w(477) c_e_flow(99)_ -0.02375
     w(477) c_e_flow(118)_ -0.02375
     w(477) c_e_flow(119)_ 0.12124999999999997
     w(477) c_e_flow(139)_ -0.02375
     w(477) c_u_surrogate(0)_ -2343.1042205309836
     w(477) c_u_surrogate(1)_ -51.577216750748207
     w(477) c_u_surrogate(2)_ -2825.952000654524
     w(477) c_u_surrogate(3)_ -29052.810463811129
     w(478) c_e_flow(99)_ -0.02375
     w(478) c_e_flow(118)_ -0.02375
     w(478) c_e_flow(119)_ 0.97624999999999995
     w(478) c_e_flow(139)_ -0.87875000000000003
     w(478) c_u_surrogate(0)_ -2343.1042205309836
     w(478) c_u_surrogate(1)_ -72.941199438364904
     w(478) c_u_surrogate(2)_ -1998.2498229705045
     w(478) c_u_surrogate(3)_ -29052.810463811129
     w(479) c_e_flow(99)_ -0.02375
     w(479) c_e_flow(118)_ -0.87875000000000003
     w(479) c_e_flow(119)_ 0.97624999999999995
     w(479) c_e_flow(139)_ -0.02375
     w(479) c_u_surrogate(0)_ -2343.1042205309836
     w(479) c_u_surrogate(1)_ -72.941199438364904
     w(479) c_u_surrogate(2)_ -2825.952000654524
     w(479) c_u_surrogate(3)_ -20543.439291488336
     w(480) c_e_flow(100)_ -0.87875000000000003
     w(480) c_e_flow(120)_ 0.97624999999999995
     w(480) c_e_flow(121)_ -0.02375
     w(480) c_e_flow(140)_ -0.02375
     w(480) c_u_surrogate(0)_ -54.774623869090902
     w(480) c_u_surrogate(1)_ -88.3767630566782
     w(480) c_u_surrogate(2)_ -18.593551354372437
     w(480) c_u_surrogate(3)_ -23.012353529730415
     w(481) c_e_flow(100)_ -0.02375
     w(481) c_e_flow(120)_ 0.97624999999999995
     w(481) c_e_flow(121)_ -0.87875000000000003
     w(481) c_e_flow(140)_ -0.02375
     w(481) c_u_surrogate(0)_ -77.463015949553409
     w(481) c_u_surrogate(1)_ -62.491808456693903
     w(481) c_u_surrogate(2)_ -18.593551354372437
     w(481) c_u_surrogate(3)_ -23.012353529730415
     w(482) c_e_flow(100)_ -0.02375
     w(482) c_e_flow(120)_ 0.97624999999999995
     w(482) c_e_flow(121)_ -0.02375
     w(482) c_e_flow(140)_ -0.87875000000000003
     w(482) c_u_surrogate(0)_ -77.463015949553409
     w(482) c_u_surrogate(1)_ -88.3767630566782
     w(482) c_u_surrogate(2)_ -13.147626249017064
     w(482) c_u_surrogate(3)_ -23.012353529730415
     w(483) c_e_flow(100)_ -0.02375
     w(483) c_e_flow(120)_ 0.12124999999999997
     w(483) c_e_flow(121)_ -0.02375
     w(483) c_e_flow(140)_ -0.02375
     w(483) c_u_surrogate(0)_ -77.463015949553409
     w(483) c_u_surrogate(1)_ -88.3767630566782
     w(483) c_u_surrogate(2)_ -18.593551354372437
     w(483) c_u_surrogate(3)_ -16.27219123193456
     w(484) c_e_flow(101)_ -0.87875000000000003
     w(484) c_e_flow(120)_ -0.02375
     w(484) c_e_flow(121)_ 1
     w(484) c_e_flow(122)_ -0.02375
     w(484) c_e_flow(141)_ -0.02375
     w(484) c_u_surrogate(0)_ -58.006967701037127
     w(484) c_u_surrogate(1)_ -72.276332131213337
     w(484) c_u_surrogate(2)_ -20.0495392864546
     w(484) c_u_surrogate(3)_ -31.756834340823968
     w(485) c_e_flow(101)_ -0.02375
     w(485) c_e_flow(120)_ -0.02375
     w(485) c_e_flow(121)_ 1
     w(485) c_e_flow(122)_ -0.87875000000000003
     w(485) c_e_flow(141)_ -0.02375
     w(485) c_u_surrogate(0)_ -82.034240434944763
     w(485) c_u_surrogate(1)_ -51.107084569272104
     w(485) c_u_surrogate(2)_ -20.0495392864546
     w(485) c_u_surrogate(3)_ -31.756834340823968
     w(486) c_e_flow(101)_ -0.02375
     w(486) c_e_flow(120)_ -0.02375
     w(486) c_e_flow(121)_ 1
     w(486) c_e_flow(122)_ -0.02375
     w(486) c_e_flow(141)_ -0.87875000000000003
     w(486) c_u_surrogate(0)_ -82.034240434944763
     w(486) c_u_surrogate(1)_ -72.276332131213337
     w(486) c_u_surrogate(2)_ -14.17716518911814
     w(486) c_u_surrogate(3)_ -31.756834340823968
     w(487) c_e_flow(101)_ -0.02375
     w(487) c_e_flow(120)_ -0.87875000000000003
     w(487) c_e_flow(121)_ 1
     w(487) c_e_flow(122)_ -0.02375
     w(487) c_e_flow(141)_ -0.02375
     w(487) c_u_surrogate(0)_ -82.034240434944763
     w(487) c_u_surrogate(1)_ -72.276332131213337
     w(487) c_u_surrogate(2)_ -20.0495392864546
     w(487) c_u_surrogate(3)_ -22.45547291141445
     w(488) c_e_flow(102)_ -0.87875000000000003
     w(488) c_e_flow(121)_ -0.02375
     w(488) c_e_flow(122)_ 1
     w(488) c_e_flow(123)_ -0.02375
     w(488) c_e_flow(142)_ -0.02375
     w(488) c_u_surrogate(0)_ -64.4382714450783
     w(488) c_u_surrogate(1)_ -63.605722731895924
     w(488) c_u_surrogate(2)_ -22.992548172248718
     w(488) c_u_surrogate(3)_ -44.236419406272923
     w(489) c_e_flow(102)_ -0.02375
     w(489) c_e_flow(121)_ -0.02375
     w(489) c_e_flow(122)_ 1
     w(489) c_e_flow(123)_ -0.87875000000000003
     w(489) c_e_flow(142)_ -0.02375
     w(489) c_u_surrogate(0)_ -91.129477413508667
     w(489) c_u_surrogate(1)_ -44.976037865994947
     w(489) c_u_surrogate(2)_ -22.992548172248718
     w(489) c_u_surrogate(3)_ -44.236419406272923
     w(490) c_e_flow(102)_ -0.02375
     w(490) c_e_flow(121)_ -0.02375
     w(490) c_e_flow(122)_ 1
     w(490) c_e_flow(123)_ -0.02375
     w(490) c_e_flow(142)_ -0.87875000000000003
     w(490) c_u_surrogate(0)_ -91.129477413508667
     w(490) c_u_surrogate(1)_ -63.605722731895924
     w(490) c_u_surrogate(2)_ -16.258186729355426
     w(490) c_u_surrogate(3)_ -44.236419406272923
     w(491) c_e_flow(102)_ -0.02375
     w(491) c_e_flow(121)_ -0.87875000000000003
     w(491) c_e_flow(122)_ 1
     w(491) c_e_flow(123)_ -0.02375
     w(491) c_e_flow(142)_ -0.02375
     w(491) c_u_surrogate(0)_ -91.129477413508667
     w(491) c_u_surrogate(1)_ -63.605722731895924
     w(491) c_u_surrogate(2)_ -22.992548172248718
     w(491) c_u_surrogate(3)_ -31.27987213758777
     w(492) c_e_flow(103)_ -0.87875000000000003
     w(492) c_e_flow(122)_ -0.02375
     w(492) c_e_flow(123)_ 1
     w(492) c_e_flow(124)_ -0.02375
     w(492) c_e_flow(143)_ -0.02375
     w(492) c_u_surrogate(0)_ -74.258679482877767
     w(492) c_u_surrogate(1)_ -58.951381159478167
     w(492) c_u_surrogate(2)_ -27.625921876063011
     w(492) c_u_surrogate(3)_ -62.267166209224222
     w(493) c_e_flow(103)_ -0.02375
     w(493) c_e_flow(122)_ -0.02375
     w(493) c_e_flow(123)_ 1
     w(493) c_e_flow(124)_ -0.87875000000000003
     w(493) c_e_flow(143)_ -0.02375
     w(493) c_u_surrogate(0)_ -105.01763164860242
     w(493) c_u_surrogate(1)_ -41.684921378179887
     w(493) c_u_surrogate(2)_ -27.625921876063011
     w(493) c_u_surrogate(3)_ -62.267166209224222
     w(494) c_e_flow(103)_ -0.02375
     w(494) c_e_flow(122)_ -0.02375
     w(494) c_e_flow(123)_ 1
     w(494) c_e_flow(124)_ -0.02375
     w(494) c_e_flow(143)_ -0.87875000000000003
     w(494) c_u_surrogate(0)_ -105.01763164860242
     w(494) c_u_surrogate(1)_ -58.951381159478167
     w(494) c_u_surrogate(2)_ -19.534476695093939
     w(494) c_u_surrogate(3)_ -62.267166209224222
     w(495) c_e_flow(103)_ -0.02375
     w(495) c_e_flow(122)_ -0.87875000000000003
     w(495) c_e_flow(123)_ 1
     w(495) c_e_flow(124)_ -0.02375
     w(495) c_e_flow(143)_ -0.02375
     w(495) c_u_surrogate(0)_ -105.01763164860242
     w(495) c_u_surrogate(1)_ -58.951381159478167
     w(495) c_u_surrogate(2)_ -27.625921876063011
     w(495) c_u_surrogate(3)_ -44.029535471812295
     w(496) c_e_flow(104)_ -0.87875000000000003
     w(496) c_e_flow(123)_ -0.02375
     w(496) c_e_flow(124)_ 1
     w(496) c_e_flow(125)_ -0.02375
     w(496) c_e_flow(144)_ -0.02375
     w(496) c_u_surrogate(0)_ -87.943840562952104
     w(496) c_u_surrogate(1)_ -56.763332771776803
     w(496) c_u_surrogate(2)_ -34.359356803602111
     w(496) c_u_surrogate(3)_ -88.566155703916863
     w(497) c_e_flow(104)_ -0.02375
     w(497) c_e_flow(123)_ -0.02375
     w(497) c_e_flow(124)_ 1
     w(497) c_e_flow(125)_ -0.87875000000000003
     w(497) c_e_flow(144)_ -0.02375
     w(497) c_u_surrogate(0)_ -124.37137205130399
     w(497) c_u_surrogate(1)_ -40.137737525671966
     w(497) c_u_surrogate(2)_ -34.359356803602111
     w(497) c_u_surrogate(3)_ -88.566155703916863
     w(498) c_e_flow(104)_ -0.02375
     w(498) c_e_flow(123)_ -0.02375
     w(498) c_e_flow(124)_ 1
     w(498) c_e_flow(125)_ -0.02375
     w(498) c_e_flow(144)_ -0.87875000000000003
     w(498) c_u_surrogate(0)_ -124.37137205130399
     w(498) c_u_surrogate(1)_ -56.763332771776803
     w(498) c_u_surrogate(2)_ -24.295734193035191
     w(498) c_u_surrogate(3)_ -88.566155703916863
     w(499) c_e_flow(104)_ -0.02375
     w(499) c_e_flow(123)_ -0.87875000000000003
     w(499) c_e_flow(124)_ 1
     w(499) c_e_flow(125)_ -0.02375
     w(499) c_e_flow(144)_ -0.02375
     w(499) c_u_surrogate(0)_ -124.37137205130399
     w(499) c_u_surrogate(1)_ -56.763332771776803
     w(499) c_u_surrogate(2)_ -34.359356803602111
     w(499) c_u_surrogate(3)_ -62.625729281863237
     w(500) c_e_flow(105)_ -0.87875000000000003
     w(500) c_e_flow(124)_ -0.02375
     w(500) c_e_flow(125)_ 1
     w(500) c_e_flow(126)_ -0.02375
     w(500) c_e_flow(145)_ -0.02375
     w(500) c_u_surrogate(0)_ -106.26638585126824
     w(500) c_u_surrogate(1)_ -56.255553154818891
     w(500) c_u_surrogate(2)_ -43.838649197822853
     w(500) c_u_surrogate(3)_ -127.20545495496873
     w(501) c_e_flow(105)_ -0.02375
     w(501) c_e_flow(124)_ -0.02375
     w(501) c_e_flow(125)_ 1
     w(501) c_e_flow(126)_ -0.87875000000000003
     w(501) c_e_flow(145)_ -0.02375
     w(501) c_u_surrogate(0)_ -150.28336409523592
     w(501) c_u_surrogate(1)_ -39.778683115172718
     w(501) c_u_surrogate(2)_ -43.838649197822853
     w(501) c_u_surrogate(3)_ -127.20545495496873
     w(502) c_e_flow(105)_ -0.02375
     w(502) c_e_flow(124)_ -0.02375
     w(502) c_e_flow(125)_ 1
     w(502) c_e_flow(126)_ -0.02375
     w(502) c_e_flow(145)_ -0.87875000000000003
     w(502) c_u_surrogate(0)_ -150.28336409523592
     w(502) c_u_surrogate(1)_ -56.255553154818891
     w(502) c_u_surrogate(2)_ -30.998606125838744
     w(502) c_u_surrogate(3)_ -127.20545495496873
     w(503) c_e_flow(105)_ -0.02375
     w(503) c_e_flow(124)_ -0.87875000000000003
     w(503) c_e_flow(125)_ 1
     w(503) c_e_flow(126)_ -0.02375
     w(503) c_e_flow(145)_ -0.02375
     w(503) c_u_surrogate(0)_ -150.28336409523592
     w(503) c_u_surrogate(1)_ -56.255553154818891
     w(503) c_u_surrogate(2)_ -43.838649197822853
     w(503) c_u_surrogate(3)_ -89.947839802578315
     w(504) c_e_flow(106)_ -0.87875000000000003
     w(504) c_e_flow(125)_ -0.02375
     w(504) c_e_flow(126)_ 1
     w(504) c_e_flow(127)_ -0.02375
     w(504) c_e_flow(146)_ -0.02375
     w(504) c_u_surrogate(0)_ -130.3222937943888
     w(504) c_u_surrogate(1)_ -57.002813565140855
     w(504) c_u_surrogate(2)_ -57.002813565140855
     w(504) c_u_surrogate(3)_ -184.30355536359565
     w(505) c_e_flow(106)_ -0.02375
     w(505) c_e_flow(125)_ -0.02375
     w(505) c_e_flow(126)_ 1
     w(505) c_e_flow(127)_ -0.87875000000000003
     w(505) c_e_flow(146)_ -0.02375
     w(505) c_u_surrogate(0)_ -184.30355536359571
     w(505) c_u_surrogate(1)_ -40.307076018623611
     w(505) c_u_surrogate(2)_ -57.002813565140855
     w(505) c_u_surrogate(3)_ -184.30355536359565
     w(506) c_e_flow(106)_ -0.02375
     w(506) c_e_flow(125)_ -0.02375
     w(506) c_e_flow(126)_ 1
     w(506) c_e_flow(127)_ -0.02375
     w(506) c_e_flow(146)_ -0.87875000000000003
     w(506) c_u_surrogate(0)_ -184.30355536359571
     w(506) c_u_surrogate(1)_ -57.002813565140855
     w(506) c_u_surrogate(2)_ -40.307076018623619
     w(506) c_u_surrogate(3)_ -184.30355536359565
     w(507) c_e_flow(106)_ -0.02375
     w(507) c_e_flow(125)_ -0.87875000000000003
     w(507) c_e_flow(126)_ 1
     w(507) c_e_flow(127)_ -0.02375
     w(507) c_e_flow(146)_ -0.02375
     w(507) c_u_surrogate(0)_ -184.30355536359571
     w(507) c_u_surrogate(1)_ -57.002813565140855
     w(507) c_u_surrogate(2)_ -57.002813565140855
     w(507) c_u_surrogate(3)_ -130.32229379438877
     w(508) c_e_flow(107)_ -0.87875000000000003
     w(508) c_e_flow(126)_ -0.02375
     w(508) c_e_flow(127)_ 1
     w(508) c_e_flow(128)_ -0.02375
     w(508) c_e_flow(147)_ -0.02375
     w(508) c_u_surrogate(0)_ -161.5849138420302
     w(508) c_u_surrogate(1)_ -58.768239651116097
     w(508) c_u_surrogate(2)_ -75.176512641582832
     w(508) c_u_surrogate(3)_ -269.07531753240579
     w(509) c_e_flow(107)_ -0.02375
     w(509) c_e_flow(126)_ -0.02375
     w(509) c_e_flow(127)_ 1
     w(509) c_e_flow(128)_ -0.87875000000000003
     w(509) c_e_flow(147)_ -0.02375
     w(509) c_u_surrogate(0)_ -228.51557663028717
     w(509) c_u_surrogate(1)_ -41.555420775700334
     w(509) c_u_surrogate(2)_ -75.176512641582832
     w(509) c_u_surrogate(3)_ -269.07531753240579
     w(510) c_e_flow(107)_ -0.02375
     w(510) c_e_flow(126)_ -0.02375
     w(510) c_e_flow(127)_ 1
     w(510) c_e_flow(128)_ -0.02375
     w(510) c_e_flow(147)_ -0.87875000000000003
     w(510) c_u_surrogate(0)_ -228.51557663028717
     w(510) c_u_surrogate(1)_ -58.768239651116097
     w(510) c_u_surrogate(2)_ -53.157821874819426
     w(510) c_u_surrogate(3)_ -269.07531753240579
     w(511) c_e_flow(107)_ -0.02375
     w(511) c_e_flow(126)_ -0.87875000000000003
     w(511) c_e_flow(127)_ 1
     w(511) c_e_flow(128)_ -0.02375
     w(511) c_e_flow(147)_ -0.02375
     w(511) c_u_surrogate(0)_ -228.51557663028717
     w(511) c_u_surrogate(1)_ -58.768239651116097
     w(511) c_u_surrogate(2)_ -75.176512641582832
     w(511) c_u_surrogate(3)_ -190.26498167708766
     w(512) c_e_flow(108)_ -0.87875000000000003
     w(512) c_e_flow(127)_ -0.02375
     w(512) c_e_flow(128)_ 1
     w(512) c_e_flow(129)_ -0.02375
     w(512) c_e_flow(148)_ -0.02375
     w(512) c_u_surrogate(0)_ -201.98880236472797
     w(512) c_u_surrogate(1)_ -61.421518288336621
     w(512) c_u_surrogate(2)_ -100.20582753719067
     w(512) c_u_surrogate(3)_ -395.42577819021704
     w(513) c_e_flow(108)_ -0.02375
     w(513) c_e_flow(127)_ -0.02375
     w(513) c_e_flow(128)_ 1
     w(513) c_e_flow(129)_ -0.87875000000000003
     w(513) c_e_flow(148)_ -0.02375
     w(513) c_u_surrogate(0)_ -285.65530375169703
     w(513) c_u_surrogate(1)_ -43.431572092456378
     w(513) c_u_surrogate(2)_ -100.20582753719067
     w(513) c_u_surrogate(3)_ -395.42577819021704
     w(514) c_e_flow(108)_ -0.02375
     w(514) c_e_flow(127)_ -0.02375
     w(514) c_e_flow(128)_ 1
     w(514) c_e_flow(129)_ -0.02375
     w(514) c_e_flow(148)_ -0.87875000000000003
     w(514) c_u_surrogate(0)_ -285.65530375169703
     w(514) c_u_surrogate(1)_ -61.421518288336621
     w(514) c_u_surrogate(2)_ -70.856220165957211
     w(514) c_u_surrogate(3)_ -395.42577819021704
     w(515) c_e_flow(108)_ -0.02375
     w(515) c_e_flow(127)_ -0.87875000000000003
     w(515) c_e_flow(128)_ 1
     w(515) c_e_flow(129)_ -0.02375
     w(515) c_e_flow(148)_ -0.02375
     w(515) c_u_surrogate(0)_ -285.65530375169703
     w(515) c_u_surrogate(1)_ -61.421518288336621
     w(515) c_u_surrogate(2)_ -100.20582753719067
     w(515) c_u_surrogate(3)_ -279.60824921427007
     w(516) c_e_flow(109)_ -0.87875000000000003
     w(516) c_e_flow(128)_ -0.02375
     w(516) c_e_flow(129)_ 1
     w(516) c_e_flow(130)_ -0.02375
     w(516) c_e_flow(149)_ -0.02375
     w(516) c_u_surrogate(0)_ -254.04602426312306
     w(516) c_u_surrogate(1)_ -64.896864857761486
     w(516) c_u_surrogate(2)_ -134.65030000208117
     w(516) c_u_surrogate(3)_ -584.37069959459825
     w(517) c_e_flow(109)_ -0.02375
     w(517) c_e_flow(128)_ -0.02375
     w(517) c_e_flow(129)_ 1
     w(517) c_e_flow(130)_ -0.87875000000000003
     w(517) c_e_flow(149)_ -0.02375
     w(517) c_u_surrogate(0)_ -359.27533297987304
     w(517) c_u_surrogate(1)_ -45.889013218670094
     w(517) c_u_surrogate(2)_ -134.65030000208117
     w(517) c_u_surrogate(3)_ -584.37069959459825
     w(518) c_e_flow(109)_ -0.02375
     w(518) c_e_flow(128)_ -0.02375
     w(518) c_e_flow(129)_ 1
     w(518) c_e_flow(130)_ -0.02375
     w(518) c_e_flow(149)_ -0.87875000000000003
     w(518) c_u_surrogate(0)_ -359.27533297987304
     w(518) c_u_surrogate(1)_ -64.896864857761486
     w(518) c_u_surrogate(2)_ -95.212140220274591
     w(518) c_u_surrogate(3)_ -584.37069959459825
     w(519) c_e_flow(109)_ -0.02375
     w(519) c_e_flow(128)_ -0.87875000000000003
     w(519) c_e_flow(129)_ 1
     w(519) c_e_flow(130)_ -0.02375
     w(519) c_e_flow(149)_ -0.02375
     w(519) c_u_surrogate(0)_ -359.27533297987304
     w(519) c_u_surrogate(1)_ -64.896864857761486
     w(519) c_u_surrogate(2)_ -134.65030000208117
     w(519) c_u_surrogate(3)_ -413.2124844100673
     w(520) c_e_flow(110)_ -0.87875000000000003
     w(520) c_e_flow(129)_ -0.02375
     w(520) c_e_flow(130)_ 1
     w(520) c_e_flow(131)_ -0.02375
     w(520) c_e_flow(150)_ -0.02375
     w(520) c_u_surrogate(0)_ -320.99953759001187
     w(520) c_u_surrogate(1)_ -69.169463745740998
     w(520) c_u_surrogate(2)_ -182.05057277353279
     w(520) c_u_surrogate(3)_ -867.71461480447101
     w(521) c_e_flow(110)_ -0.02375
     w(521) c_e_flow(129)_ -0.02375
     w(521) c_e_flow(130)_ 1
     w(521) c_e_flow(131)_ -0.87875000000000003
     w(521) c_e_flow(150)_ -0.02375
     w(521) c_u_surrogate(0)_ -453.96189957528691
     w(521) c_u_surrogate(1)_ -48.910196865650512
     w(521) c_u_surrogate(2)_ -182.05057277353279
     w(521) c_u_surrogate(3)_ -867.71461480447101
     w(522) c_e_flow(110)_ -0.02375
     w(522) c_e_flow(129)_ -0.02375
     w(522) c_e_flow(130)_ 1
     w(522) c_e_flow(131)_ -0.02375
     w(522) c_e_flow(150)_ -0.87875000000000003
     w(522) c_u_surrogate(0)_ -453.96189957528691
     w(522) c_u_surrogate(1)_ -69.169463745740998
     w(522) c_u_surrogate(2)_ -128.72919452706009
     w(522) c_u_surrogate(3)_ -867.71461480447101
     w(523) c_e_flow(110)_ -0.02375
     w(523) c_e_flow(129)_ -0.87875000000000003
     w(523) c_e_flow(130)_ 1
     w(523) c_e_flow(131)_ -0.02375
     w(523) c_e_flow(150)_ -0.02375
     w(523) c_u_surrogate(0)_ -453.96189957528691
     w(523) c_u_surrogate(1)_ -69.169463745740998
     w(523) c_u_surrogate(2)_ -182.05057277353279
     w(523) c_u_surrogate(3)_ -613.56688826291452
     w(524) c_e_flow(111)_ -0.87875000000000003
     w(524) c_e_flow(130)_ -0.02375
     w(524) c_e_flow(131)_ 1
     w(524) c_e_flow(132)_ -0.02375
     w(524) c_e_flow(151)_ -0.02375
     w(524) c_u_surrogate(0)_ -407.01860208693563
     w(524) c_u_surrogate(1)_ -74.239567756149938
     w(524) c_u_surrogate(2)_ -247.29884505293182
     w(524) c_u_surrogate(3)_ -1293.6406839438116
     w(525) c_e_flow(111)_ -0.02375
     w(525) c_e_flow(130)_ -0.02375
     w(525) c_e_flow(131)_ 1
     w(525) c_e_flow(132)_ -0.87875000000000003
     w(525) c_e_flow(151)_ -0.02375
     w(525) c_u_surrogate(0)_ -575.61122720948242
     w(525) c_u_surrogate(1)_ -52.49530179273178
     w(525) c_u_surrogate(2)_ -247.29884505293182
     w(525) c_u_surrogate(3)_ -1293.6406839438116
     w(526) c_e_flow(111)_ -0.02375
     w(526) c_e_flow(130)_ -0.02375
     w(526) c_e_flow(131)_ 1
     w(526) c_e_flow(132)_ -0.02375
     w(526) c_e_flow(151)_ -0.87875000000000003
     w(526) c_u_surrogate(0)_ -575.61122720948242
     w(526) c_u_surrogate(1)_ -74.239567756149938
     w(526) c_u_surrogate(2)_ -174.86669031652937
     w(526) c_u_surrogate(3)_ -1293.6406839438116
     w(527) c_e_flow(111)_ -0.02375
     w(527) c_e_flow(130)_ -0.87875000000000003
     w(527) c_e_flow(131)_ 1
     w(527) c_e_flow(132)_ -0.02375
     w(527) c_e_flow(151)_ -0.02375
     w(527) c_u_surrogate(0)_ -575.61122720948242
     w(527) c_u_surrogate(1)_ -74.239567756149938
     w(527) c_u_surrogate(2)_ -247.29884505293182
     w(527) c_u_surrogate(3)_ -914.7421000354725
     w(528) c_e_flow(112)_ -0.87875000000000003
     w(528) c_e_flow(131)_ -0.02375
     w(528) c_e_flow(132)_ 1
     w(528) c_e_flow(133)_ -0.02375
     w(528) c_e_flow(152)_ -0.02375
     w(528) c_u_surrogate(0)_ -517.43498683886548
     w(528) c_u_surrogate(1)_ -80.115274235096464
     w(528) c_u_surrogate(2)_ -337.1484968028696
     w(528) c_u_surrogate(3)_ -1935.2002772597166
     w(529) c_e_flow(112)_ -0.02375
     w(529) c_e_flow(131)_ -0.02375
     w(529) c_e_flow(132)_ 1
     w(529) c_e_flow(133)_ -0.87875000000000003
     w(529) c_e_flow(152)_ -0.02375
     w(529) c_u_surrogate(0)_ -731.76357603386748
     w(529) c_u_surrogate(1)_ -56.650053688256598
     w(529) c_u_surrogate(2)_ -337.1484968028696
     w(529) c_u_surrogate(3)_ -1935.2002772597166
     w(530) c_e_flow(112)_ -0.02375
     w(530) c_e_flow(131)_ -0.02375
     w(530) c_e_flow(132)_ 1
     w(530) c_e_flow(133)_ -0.02375
     w(530) c_e_flow(152)_ -0.87875000000000003
     w(530) c_u_surrogate(0)_ -731.76357603386748
     w(530) c_u_surrogate(1)_ -80.115274235096464
     w(530) c_u_surrogate(2)_ -238.39998835616015
     w(530) c_u_surrogate(3)_ -1935.2002772597166
     w(531) c_e_flow(112)_ -0.02375
     w(531) c_e_flow(131)_ -0.87875000000000003
     w(531) c_e_flow(132)_ 1
     w(531) c_e_flow(133)_ -0.02375
     w(531) c_e_flow(152)_ -0.02375
     w(531) c_u_surrogate(0)_ -731.76357603386748
     w(531) c_u_surrogate(1)_ -80.115274235096464
     w(531) c_u_surrogate(2)_ -337.1484968028696
     w(531) c_u_surrogate(3)_ -1368.3932390044324
     w(532) c_e_flow(113)_ -0.87875000000000003
     w(532) c_e_flow(132)_ -0.02375
     w(532) c_e_flow(133)_ 1
     w(532) c_e_flow(134)_ -0.02375
     w(532) c_e_flow(153)_ -0.02375
     w(532) c_u_surrogate(0)_ -658.98976729985316
     w(532) c_u_surrogate(1)_ -86.778154575462153
     w(532) c_u_surrogate(2)_ -460.90506910532906
     w(532) c_u_surrogate(3)_ -2903.1680870477398
     w(533) c_e_flow(113)_ -0.02375
     w(533) c_e_flow(132)_ -0.02375
     w(533) c_e_flow(133)_ 1
     w(533) c_e_flow(134)_ -0.87875000000000003
     w(533) c_e_flow(153)_ -0.02375
     w(533) c_u_surrogate(0)_ -931.95226638054237
     w(533) c_u_surrogate(1)_ -61.361421559163702
     w(533) c_u_surrogate(2)_ -460.90506910532906
     w(533) c_u_surrogate(3)_ -2903.1680870477398
     w(534) c_e_flow(113)_ -0.02375
     w(534) c_e_flow(132)_ -0.02375
     w(534) c_e_flow(133)_ 1
     w(534) c_e_flow(134)_ -0.02375
     w(534) c_e_flow(153)_ -0.87875000000000003
     w(534) c_u_surrogate(0)_ -931.95226638054237
     w(534) c_u_surrogate(1)_ -86.778154575462153
     w(534) c_u_surrogate(2)_ -325.90909984763249
     w(534) c_u_surrogate(3)_ -2903.1680870477398
     w(535) c_e_flow(113)_ -0.02375
     w(535) c_e_flow(132)_ -0.87875000000000003
     w(535) c_e_flow(133)_ 1
     w(535) c_e_flow(134)_ -0.02375
     w(535) c_e_flow(153)_ -0.02375
     w(535) c_u_surrogate(0)_ -931.95226638054237
     w(535) c_u_surrogate(1)_ -86.778154575462153
     w(535) c_u_surrogate(2)_ -460.90506910532906
     w(535) c_u_surrogate(3)_ -2052.849841275834
     w(536) c_e_flow(114)_ -0.87875000000000003
     w(536) c_e_flow(133)_ -0.02375
     w(536) c_e_flow(134)_ 1
     w(536) c_e_flow(135)_ -0.02375
     w(536) c_e_flow(154)_ -0.02375
     w(536) c_u_surrogate(0)_ -839.95255477498984
     w(536) c_u_surrogate(1)_ -94.090744326904044
     w(536) c_u_surrogate(2)_ -631.31646145913362
     w(536) c_u_surrogate(3)_ -4365.326017669564
     w(537) c_e_flow(114)_ -0.02375
     w(537) c_e_flow(133)_ -0.02375
     w(537) c_e_flow(134)_ 1
     w(537) c_e_flow(135)_ -0.87875000000000003
     w(537) c_e_flow(154)_ -0.02375
     w(537) c_u_surrogate(0)_ -1187.8722947127205
     w(537) c_u_surrogate(1)_ -66.532203360443518
     w(537) c_u_surrogate(2)_ -631.31646145913362
     w(537) c_u_surrogate(3)_ -4365.326017669564
     w(538) c_e_flow(114)_ -0.02375
     w(538) c_e_flow(133)_ -0.02375
     w(538) c_e_flow(134)_ 1
     w(538) c_e_flow(135)_ -0.02375
     w(538) c_e_flow(154)_ -0.87875000000000003
     w(538) c_u_surrogate(0)_ -1187.8722947127205
     w(538) c_u_surrogate(1)_ -94.090744326904044
     w(538) c_u_surrogate(2)_ -446.40815097244905
     w(538) c_u_surrogate(3)_ -4365.326017669564
     w(539) c_e_flow(114)_ -0.02375
     w(539) c_e_flow(133)_ -0.87875000000000003
     w(539) c_e_flow(134)_ 1
     w(539) c_e_flow(135)_ -0.02375
     w(539) c_e_flow(154)_ -0.02375
     w(539) c_u_surrogate(0)_ -1187.8722947127205
     w(539) c_u_surrogate(1)_ -94.090744326904044
     w(539) c_u_surrogate(2)_ -631.31646145913362
     w(539) c_u_surrogate(3)_ -3086.7516291842148
     w(540) c_e_flow(115)_ -0.87875000000000003
     w(540) c_e_flow(134)_ -0.02375
     w(540) c_e_flow(135)_ 1
     w(540) c_e_flow(136)_ -0.02375
     w(540) c_e_flow(155)_ -0.02375
     w(540) c_u_surrogate(0)_ -1069.6027995574386
     w(540) c_u_surrogate(1)_ -101.53786566988082
     w(540) c_u_surrogate(2)_ -865.48801867273573
     w(540) c_u_surrogate(3)_ -6574.5929934197229
     w(541) c_e_flow(115)_ -0.02375
     w(541) c_e_flow(134)_ -0.02375
     w(541) c_e_flow(135)_ 1
     w(541) c_e_flow(136)_ -0.87875000000000003
     w(541) c_e_flow(155)_ -0.02375
     w(541) c_u_surrogate(0)_ -1512.6467854863606
     w(541) c_u_surrogate(1)_ -71.798113362381471
     w(541) c_u_surrogate(2)_ -865.48801867273573
     w(541) c_u_surrogate(3)_ -6574.5929934197229
     w(542) c_e_flow(115)_ -0.02375
     w(542) c_e_flow(134)_ -0.02375
     w(542) c_e_flow(135)_ 1
     w(542) c_e_flow(136)_ -0.02375
     w(542) c_e_flow(155)_ -0.87875000000000003
     w(542) c_u_surrogate(0)_ -1512.6467854863606
     w(542) c_u_surrogate(1)_ -101.53786566988082
     w(542) c_u_surrogate(2)_ -611.99244703920078
     w(542) c_u_surrogate(3)_ -6574.5929934197229
     w(543) c_e_flow(115)_ -0.02375
     w(543) c_e_flow(134)_ -0.87875000000000003
     w(543) c_e_flow(135)_ 1
     w(543) c_e_flow(136)_ -0.02375
     w(543) c_e_flow(155)_ -0.02375
     w(543) c_u_surrogate(0)_ -1512.6467854863606
     w(543) c_u_surrogate(1)_ -101.53786566988082
     w(543) c_u_surrogate(2)_ -865.48801867273573
     w(543) c_u_surrogate(3)_ -4648.9392891886491
     w(544) c_e_flow(116)_ -0.87875000000000003
     w(544) c_e_flow(135)_ -0.02375
     w(544) c_e_flow(136)_ 1
     w(544) c_e_flow(137)_ -0.02375
     w(544) c_e_flow(156)_ -0.02375
     w(544) c_u_surrogate(0)_ -1355.3743776228332
     w(544) c_u_surrogate(1)_ -107.58522944075811
     w(544) c_u_surrogate(2)_ -1184.6186424030818
     w(544) c_u_surrogate(3)_ -9906.6205562185569
     w(545) c_e_flow(116)_ -0.02375
     w(545) c_e_flow(135)_ -0.02375
     w(545) c_e_flow(136)_ 1
     w(545) c_e_flow(137)_ -0.87875000000000003
     w(545) c_e_flow(156)_ -0.02375
     w(545) c_u_surrogate(0)_ -1916.7888269272034
     w(545) c_u_surrogate(1)_ -76.074245293070675
     w(545) c_u_surrogate(2)_ -1184.6186424030818
     w(545) c_u_surrogate(3)_ -9906.6205562185569
     w(546) c_e_flow(116)_ -0.02375
     w(546) c_e_flow(135)_ -0.02375
     w(546) c_e_flow(136)_ 1
     w(546) c_e_flow(137)_ -0.02375
     w(546) c_e_flow(156)_ -0.87875000000000003
     w(546) c_u_surrogate(0)_ -1916.7888269272034
     w(546) c_u_surrogate(1)_ -107.58522944075811
     w(546) c_u_surrogate(2)_ -837.65187516322101
     w(546) c_u_surrogate(3)_ -9906.6205562185569
     w(547) c_e_flow(116)_ -0.02375
     w(547) c_e_flow(135)_ -0.87875000000000003
     w(547) c_e_flow(136)_ 1
     w(547) c_e_flow(137)_ -0.02375
     w(547) c_e_flow(156)_ -0.02375
     w(547) c_u_surrogate(0)_ -1916.7888269272034
     w(547) c_u_surrogate(1)_ -107.58522944075811
     w(547) c_u_surrogate(2)_ -1184.6186424030818
     w(547) c_u_surrogate(3)_ -7005.038573944189
     w(548) c_e_flow(117)_ -0.87875000000000003
     w(548) c_e_flow(136)_ -0.02375
     w(548) c_e_flow(137)_ 1
     w(548) c_e_flow(138)_ -0.02375
     w(548) c_e_flow(157)_ -0.02375
     w(548) c_u_surrogate(0)_ -1692.8063999055171
     w(548) c_u_surrogate(1)_ -108.67061354902226
     w(548) c_u_surrogate(2)_ -1606.5300867756036
     w(548) c_u_surrogate(3)_ -14895.25308025995
     w(549) c_e_flow(117)_ -0.02375
     w(549) c_e_flow(136)_ -0.02375
     w(549) c_e_flow(137)_ 1
     w(549) c_e_flow(138)_ -0.87875000000000003
     w(549) c_e_flow(157)_ -0.02375
     w(549) c_u_surrogate(0)_ -2393.9897692183554
     w(549) c_u_surrogate(1)_ -76.841727756216358
     w(549) c_u_surrogate(2)_ -1606.5300867756036
     w(549) c_u_surrogate(3)_ -14895.25308025995
     w(550) c_e_flow(117)_ -0.02375
     w(550) c_e_flow(136)_ -0.02375
     w(550) c_e_flow(137)_ 1
     w(550) c_e_flow(138)_ -0.02375
     w(550) c_e_flow(157)_ -0.87875000000000003
     w(550) c_u_surrogate(0)_ -2393.9897692183554
     w(550) c_u_surrogate(1)_ -108.67061354902226
     w(550) c_u_surrogate(2)_ -1135.9883185392421
     w(550) c_u_surrogate(3)_ -14895.25308025995
     w(551) c_e_flow(117)_ -0.02375
     w(551) c_e_flow(136)_ -0.87875000000000003
     w(551) c_e_flow(137)_ 1
     w(551) c_e_flow(138)_ -0.02375
     w(551) c_e_flow(157)_ -0.02375
     w(551) c_u_surrogate(0)_ -2393.9897692183554
     w(551) c_u_surrogate(1)_ -108.67061354902226
     w(551) c_u_surrogate(2)_ -1606.5300867756036
     w(551) c_u_surrogate(3)_ -10532.534460541621
     w(552) c_e_flow(118)_ -0.87875000000000003
     w(552) c_e_flow(137)_ -0.02375
     w(552) c_e_flow(138)_ 1
     w(552) c_e_flow(139)_ -0.02375
     w(552) c_e_flow(158)_ -0.02375
     w(552) c_u_surrogate(0)_ -2039.4524779795081
     w(552) c_u_surrogate(1)_ -99.913839532156786
     w(552) c_u_surrogate(2)_ -2107.443939698846
     w(552) c_u_surrogate(3)_ -22200.757981122562
     w(553) c_e_flow(118)_ -0.02375
     w(553) c_e_flow(137)_ -0.02375
     w(553) c_e_flow(138)_ 1
     w(553) c_e_flow(139)_ -0.87875000000000003
     w(553) c_e_flow(158)_ -0.02375
     w(553) c_u_surrogate(0)_ -2884.2213541740362
     w(553) c_u_surrogate(1)_ -70.649753467572609
     w(553) c_u_surrogate(2)_ -2107.443939698846
     w(553) c_u_surrogate(3)_ -22200.757981122562
     w(554) c_e_flow(118)_ -0.02375
     w(554) c_e_flow(137)_ -0.02375
     w(554) c_e_flow(138)_ 1
     w(554) c_e_flow(139)_ -0.02375
     w(554) c_e_flow(158)_ -0.87875000000000003
     w(554) c_u_surrogate(0)_ -2884.2213541740362
     w(554) c_u_surrogate(1)_ -99.913839532156786
     w(554) c_u_surrogate(2)_ -1490.1879007315476
     w(554) c_u_surrogate(3)_ -22200.757981122562
     w(555) c_e_flow(118)_ -0.02375
     w(555) c_e_flow(137)_ -0.87875000000000003
     w(555) c_e_flow(138)_ 1
     w(555) c_e_flow(139)_ -0.02375
     w(555) c_e_flow(158)_ -0.02375
     w(555) c_u_surrogate(0)_ -2884.2213541740362
     w(555) c_u_surrogate(1)_ -99.913839532156786
     w(555) c_u_surrogate(2)_ -2107.443939698846
     w(555) c_u_surrogate(3)_ -15698.306515933129
     w(556) c_e_flow(119)_ -0.87875000000000003
     w(556) c_e_flow(138)_ -0.02375
     w(556) c_e_flow(139)_ 0.97624999999999995
     w(556) c_e_flow(159)_ -0.02375
     w(556) c_u_surrogate(0)_ -2281.5774785494459
     w(556) c_u_surrogate(1)_ -81.023237573127901
     w(556) c_u_surrogate(2)_ -2515.2849038696645
     w(556) c_u_surrogate(3)_ -32271.922898190194
     w(557) c_e_flow(119)_ -0.02375
     w(557) c_e_flow(138)_ -0.02375
     w(557) c_e_flow(139)_ 0.12124999999999997
     w(557) c_e_flow(159)_ -0.02375
     w(557) c_u_surrogate(0)_ -3226.6378137696356
     w(557) c_u_surrogate(1)_ -57.292080721647409
     w(557) c_u_surrogate(2)_ -2515.2849038696645
     w(557) c_u_surrogate(3)_ -32271.922898190194
     w(558) c_e_flow(119)_ -0.02375
     w(558) c_e_flow(138)_ -0.02375
     w(558) c_e_flow(139)_ 0.97624999999999995
     w(558) c_e_flow(159)_ -0.87875000000000003
     w(558) c_u_surrogate(0)_ -3226.6378137696356
     w(558) c_u_surrogate(1)_ -81.023237573127901
     w(558) c_u_surrogate(2)_ -1778.5750121423928
     w(558) c_u_surrogate(3)_ -32271.922898190194
     w(559) c_e_flow(119)_ -0.02375
     w(559) c_e_flow(138)_ -0.87875000000000003
     w(559) c_e_flow(139)_ 0.97624999999999995
     w(559) c_e_flow(159)_ -0.02375
     w(559) c_u_surrogate(0)_ -3226.6378137696356
     w(559) c_u_surrogate(1)_ -81.023237573127901
     w(559) c_u_surrogate(2)_ -2515.2849038696645
     w(559) c_u_surrogate(3)_ -22819.695523239709
     w(560) c_e_flow(120)_ -0.87875000000000003
     w(560) c_e_flow(140)_ 0.97624999999999995
     w(560) c_e_flow(141)_ -0.02375
     w(560) c_e_flow(160)_ -0.02375
     w(560) c_u_surrogate(0)_ -85.93888852329728
     w(560) c_u_surrogate(1)_ -129.05800126489353
     w(560) c_u_surrogate(2)_ -21.433970795043233
     w(560) c_u_surrogate(3)_ -29.690724035266317
     w(561) c_e_flow(120)_ -0.02375
     w(561) c_e_flow(140)_ 0.97624999999999995
     w(561) c_e_flow(141)_ -0.87875000000000003
     w(561) c_e_flow(160)_ -0.02375
     w(561) c_u_surrogate(0)_ -121.53594168491657
     w(561) c_u_surrogate(1)_ -91.257787860788241
     w(561) c_u_surrogate(2)_ -21.433970795043233
     w(561) c_u_surrogate(3)_ -29.690724035266317
     w(562) c_e_flow(120)_ -0.02375
     w(562) c_e_flow(140)_ 0.97624999999999995
     w(562) c_e_flow(141)_ -0.02375
     w(562) c_e_flow(160)_ -0.87875000000000003
     w(562) c_u_surrogate(0)_ -121.53594168491657
     w(562) c_u_surrogate(1)_ -129.05800126489353
     w(562) c_u_surrogate(2)_ -15.156106096929484
     w(562) c_u_surrogate(3)_ -29.690724035266317
     w(563) c_e_flow(120)_ -0.02375
     w(563) c_e_flow(140)_ 0.12124999999999997
     w(563) c_e_flow(141)_ -0.02375
     w(563) c_e_flow(160)_ -0.02375
     w(563) c_u_surrogate(0)_ -121.53594168491657
     w(563) c_u_surrogate(1)_ -129.05800126489353
     w(563) c_u_surrogate(2)_ -21.433970795043233
     w(563) c_u_surrogate(3)_ -20.994512303675229
     w(564) c_e_flow(121)_ -0.87875000000000003
     w(564) c_e_flow(140)_ -0.02375
     w(564) c_e_flow(141)_ 1
     w(564) c_e_flow(142)_ -0.02375
     w(564) c_e_flow(161)_ -0.02375
     w(564) c_u_surrogate(0)_ -90.301460204037724
     w(564) c_u_surrogate(1)_ -104.44867242948314
     w(564) c_u_surrogate(2)_ -22.843766422674033
     w(564) c_u_surrogate(3)_ -40.89166636176104
     w(565) c_e_flow(121)_ -0.02375
     w(565) c_e_flow(140)_ -0.02375
     w(565) c_e_flow(141)_ 1
     w(565) c_e_flow(142)_ -0.87875000000000003
     w(565) c_e_flow(161)_ -0.02375
     w(565) c_u_surrogate(0)_ -127.70554972264446
     w(565) c_u_surrogate(1)_ -73.856364560819912
     w(565) c_u_surrogate(2)_ -22.843766422674033
     w(565) c_u_surrogate(3)_ -40.89166636176104
     w(566) c_e_flow(121)_ -0.02375
     w(566) c_e_flow(140)_ -0.02375
     w(566) c_e_flow(141)_ 1
     w(566) c_e_flow(142)_ -0.02375
     w(566) c_e_flow(161)_ -0.87875000000000003
     w(566) c_u_surrogate(0)_ -127.70554972264446
     w(566) c_u_surrogate(1)_ -104.44867242948314
     w(566) c_u_surrogate(2)_ -16.152982145314372
     w(566) c_u_surrogate(3)_ -40.89166636176104
     w(567) c_e_flow(121)_ -0.02375
     w(567) c_e_flow(140)_ -0.87875000000000003
     w(567) c_e_flow(141)_ 1
     w(567) c_e_flow(142)_ -0.02375
     w(567) c_e_flow(161)_ -0.02375
     w(567) c_u_surrogate(0)_ -127.70554972264446
     w(567) c_u_surrogate(1)_ -104.44867242948314
     w(567) c_u_surrogate(2)_ -22.843766422674033
     w(567) c_u_surrogate(3)_ -28.91477457841907
     w(568) c_e_flow(122)_ -0.87875000000000003
     w(568) c_e_flow(141)_ -0.02375
     w(568) c_e_flow(142)_ 1
     w(568) c_e_flow(143)_ -0.02375
     w(568) c_e_flow(162)_ -0.02375
     w(568) c_u_surrogate(0)_ -99.082432106104406
     w(568) c_u_surrogate(1)_ -90.459227186794422
     w(568) c_u_surrogate(2)_ -25.719854819286486
     w(568) c_u_surrogate(3)_ -56.714137575851737
     w(569) c_e_flow(122)_ -0.02375
     w(569) c_e_flow(141)_ -0.02375
     w(569) c_e_flow(142)_ 1
     w(569) c_e_flow(143)_ -0.87875000000000003
     w(569) c_e_flow(162)_ -0.02375
     w(569) c_u_surrogate(0)_ -140.12371927736424
     w(569) c_u_surrogate(1)_ -63.964332964676835
     w(569) c_u_surrogate(2)_ -25.719854819286486
     w(569) c_u_surrogate(3)_ -56.714137575851737
     w(570) c_e_flow(122)_ -0.02375
     w(570) c_e_flow(141)_ -0.02375
     w(570) c_e_flow(142)_ 1
     w(570) c_e_flow(143)_ -0.02375
     w(570) c_e_flow(162)_ -0.87875000000000003
     w(570) c_u_surrogate(0)_ -140.12371927736424
     w(570) c_u_surrogate(1)_ -90.459227186794422
     w(570) c_u_surrogate(2)_ -18.186683753850978
     w(570) c_u_surrogate(3)_ -56.714137575851737
     w(571) c_e_flow(122)_ -0.02375
     w(571) c_e_flow(141)_ -0.87875000000000003
     w(571) c_e_flow(142)_ 1
     w(571) c_e_flow(143)_ -0.02375
     w(571) c_e_flow(162)_ -0.02375
     w(571) c_u_surrogate(0)_ -140.12371927736424
     w(571) c_u_surrogate(1)_ -90.459227186794422
     w(571) c_u_surrogate(2)_ -25.719854819286486
     w(571) c_u_surrogate(3)_ -40.102951269031543
     w(572) c_e_flow(123)_ -0.87875000000000003
     w(572) c_e_flow(142)_ -0.02375
     w(572) c_e_flow(143)_ 1
     w(572) c_e_flow(144)_ -0.02375
     w(572) c_e_flow(163)_ -0.02375
     w(572) c_u_surrogate(0)_ -112.59988704856414
     w(572) c_u_surrogate(1)_ -82.295721762070258
     w(572) c_u_surrogate(2)_ -30.260127230935609
     w(572) c_u_surrogate(3)_ -79.314403435090981
     w(573) c_e_flow(123)_ -0.02375
     w(573) c_e_flow(142)_ -0.02375
     w(573) c_e_flow(143)_ 1
     w(573) c_e_flow(144)_ -0.87875000000000003
     w(573) c_e_flow(163)_ -0.02375
     w(573) c_u_surrogate(0)_ -159.24028738575802
     w(573) c_u_surrogate(1)_ -58.191862920601217
     w(573) c_u_surrogate(2)_ -30.260127230935609
     w(573) c_u_surrogate(3)_ -79.314403435090981
     w(574) c_e_flow(123)_ -0.02375
     w(574) c_e_flow(142)_ -0.02375
     w(574) c_e_flow(143)_ 1
     w(574) c_e_flow(144)_ -0.02375
     w(574) c_e_flow(163)_ -0.87875000000000003
     w(574) c_u_surrogate(0)_ -159.24028738575802
     w(574) c_u_surrogate(1)_ -82.295721762070258
     w(574) c_u_surrogate(2)_ -21.397141164562274
     w(574) c_u_surrogate(3)_ -79.314403435090981
     w(575) c_e_flow(123)_ -0.02375
     w(575) c_e_flow(142)_ -0.87875000000000003
     w(575) c_e_flow(143)_ 1
     w(575) c_e_flow(144)_ -0.02375
     w(575) c_e_flow(163)_ -0.02375
     w(575) c_u_surrogate(0)_ -159.24028738575802
     w(575) c_u_surrogate(1)_ -82.295721762070258
     w(575) c_u_surrogate(2)_ -30.260127230935609
     w(575) c_u_surrogate(3)_ -56.083752514718434
     w(576) c_e_flow(124)_ -0.87875000000000003
     w(576) c_e_flow(143)_ -0.02375
     w(576) c_e_flow(144)_ 1
     w(576) c_e_flow(145)_ -0.02375
     w(576) c_e_flow(164)_ -0.02375
     w(576) c_u_surrogate(0)_ -131.52327382739165
     w(576) c_u_surrogate(1)_ -77.719896157074842
     w(576) c_u_surrogate(2)_ -36.842518037805014
     w(576) c_u_surrogate(3)_ -111.9017073058365
     w(577) c_e_flow(124)_ -0.02375
     w(577) c_e_flow(143)_ -0.02375
     w(577) c_e_flow(144)_ 1
     w(577) c_e_flow(145)_ -0.87875000000000003
     w(577) c_e_flow(164)_ -0.02375
     w(577) c_u_surrogate(0)_ -186.0019976144076
     w(577) c_u_surrogate(1)_ -54.956265605781908
     w(577) c_u_surrogate(2)_ -36.842518037805014
     w(577) c_u_surrogate(3)_ -111.9017073058365
     w(578) c_e_flow(124)_ -0.02375
     w(578) c_e_flow(143)_ -0.02375
     w(578) c_e_flow(144)_ 1
     w(578) c_e_flow(145)_ -0.02375
     w(578) c_e_flow(164)_ -0.87875000000000003
     w(578) c_u_surrogate(0)_ -186.0019976144076
     w(578) c_u_surrogate(1)_ -77.719896157074842
     w(578) c_u_surrogate(2)_ -26.051594340519621
     w(578) c_u_surrogate(3)_ -111.9017073058365
     w(579) c_e_flow(124)_ -0.02375
     w(579) c_e_flow(143)_ -0.87875000000000003
     w(579) c_e_flow(144)_ 1
     w(579) c_e_flow(145)_ -0.02375
     w(579) c_e_flow(164)_ -0.02375
     w(579) c_u_surrogate(0)_ -186.0019976144076
     w(579) c_u_surrogate(1)_ -77.719896157074842
     w(579) c_u_surrogate(2)_ -36.842518037805014
     w(579) c_u_surrogate(3)_ -79.126456062309217
     w(580) c_e_flow(125)_ -0.87875000000000003
     w(580) c_e_flow(144)_ -0.02375
     w(580) c_e_flow(145)_ 1
     w(580) c_e_flow(146)_ -0.02375
     w(580) c_e_flow(165)_ -0.02375
     w(580) c_u_surrogate(0)_ -156.91219059592078
     w(580) c_u_surrogate(1)_ -75.564001872896014
     w(580) c_u_surrogate(2)_ -46.058845083296511
     w(580) c_u_surrogate(3)_ -159.25662447359505
     w(581) c_e_flow(125)_ -0.02375
     w(581) c_e_flow(144)_ -0.02375
     w(581) c_e_flow(145)_ 1
     w(581) c_e_flow(146)_ -0.87875000000000003
     w(581) c_e_flow(165)_ -0.02375
     w(581) c_u_surrogate(0)_ -221.90734804242317
     w(581) c_u_surrogate(1)_ -53.431818137917752
     w(581) c_u_surrogate(2)_ -46.058845083296511
     w(581) c_u_surrogate(3)_ -159.25662447359505
     w(582) c_e_flow(125)_ -0.02375
     w(582) c_e_flow(144)_ -0.02375
     w(582) c_e_flow(145)_ 1
     w(582) c_e_flow(146)_ -0.02375
     w(582) c_e_flow(165)_ -0.87875000000000003
     w(582) c_u_surrogate(0)_ -221.90734804242317
     w(582) c_u_surrogate(1)_ -75.564001872896014
     w(582) c_u_surrogate(2)_ -32.568521692019637
     w(582) c_u_surrogate(3)_ -159.25662447359505
     w(583) c_e_flow(125)_ -0.02375
     w(583) c_e_flow(144)_ -0.87875000000000003
     w(583) c_e_flow(145)_ 1
     w(583) c_e_flow(146)_ -0.02375
     w(583) c_e_flow(165)_ -0.02375
     w(583) c_u_surrogate(0)_ -221.90734804242317
     w(583) c_u_surrogate(1)_ -75.564001872896014
     w(583) c_u_surrogate(2)_ -46.058845083296511
     w(583) c_u_surrogate(3)_ -112.61143911415856
     w(584) c_e_flow(126)_ -0.87875000000000003
     w(584) c_e_flow(145)_ -0.02375
     w(584) c_e_flow(146)_ 1
     w(584) c_e_flow(147)_ -0.02375
     w(584) c_e_flow(166)_ -0.02375
     w(584) c_u_surrogate(0)_ -190.26498167708775
     w(584) c_u_surrogate(1)_ -75.176512641582832
     w(584) c_u_surrogate(2)_ -58.768239651116112
     w(584) c_u_surrogate(3)_ -228.51557663028709
     w(585) c_e_flow(126)_ -0.02375
     w(585) c_e_flow(145)_ -0.02375
     w(585) c_e_flow(146)_ 1
     w(585) c_e_flow(147)_ -0.87875000000000003
     w(585) c_e_flow(166)_ -0.02375
     w(585) c_u_surrogate(0)_ -269.07531753240596
     w(585) c_u_surrogate(1)_ -53.157821874819426
     w(585) c_u_surrogate(2)_ -58.768239651116112
     w(585) c_u_surrogate(3)_ -228.51557663028709
     w(586) c_e_flow(126)_ -0.02375
     w(586) c_e_flow(145)_ -0.02375
     w(586) c_e_flow(146)_ 1
     w(586) c_e_flow(147)_ -0.02375
     w(586) c_e_flow(166)_ -0.87875000000000003
     w(586) c_u_surrogate(0)_ -269.07531753240596
     w(586) c_u_surrogate(1)_ -75.176512641582832
     w(586) c_u_surrogate(2)_ -41.555420775700348
     w(586) c_u_surrogate(3)_ -228.51557663028709
     w(587) c_e_flow(126)_ -0.02375
     w(587) c_e_flow(145)_ -0.87875000000000003
     w(587) c_e_flow(146)_ 1
     w(587) c_e_flow(147)_ -0.02375
     w(587) c_e_flow(166)_ -0.02375
     w(587) c_u_surrogate(0)_ -269.07531753240596
     w(587) c_u_surrogate(1)_ -75.176512641582832
     w(587) c_u_surrogate(2)_ -58.768239651116112
     w(587) c_u_surrogate(3)_ -161.58491384203012
     w(588) c_e_flow(127)_ -0.87875000000000003
     w(588) c_e_flow(146)_ -0.02375
     w(588) c_e_flow(147)_ 1
     w(588) c_e_flow(148)_ -0.02375
     w(588) c_e_flow(167)_ -0.02375
     w(588) c_u_surrogate(0)_ -233.59765012862064
     w(588) c_u_surrogate(1)_ -76.179912643582512
     w(588) c_u_surrogate(2)_ -76.179912643582526
     w(588) c_u_surrogate(3)_ -330.3569649503803
     w(589) c_e_flow(127)_ -0.02375
     w(589) c_e_flow(146)_ -0.02375
     w(589) c_e_flow(147)_ 1
     w(589) c_e_flow(148)_ -0.87875000000000003
     w(589) c_e_flow(167)_ -0.02375
     w(589) c_u_surrogate(0)_ -330.35696495038047
     w(589) c_u_surrogate(1)_ -53.867332820476001
     w(589) c_u_surrogate(2)_ -76.179912643582526
     w(589) c_u_surrogate(3)_ -330.3569649503803
     w(590) c_e_flow(127)_ -0.02375
     w(590) c_e_flow(146)_ -0.02375
     w(590) c_e_flow(147)_ 1
     w(590) c_e_flow(148)_ -0.02375
     w(590) c_e_flow(167)_ -0.87875000000000003
     w(590) c_u_surrogate(0)_ -330.35696495038047
     w(590) c_u_surrogate(1)_ -76.179912643582512
     w(590) c_u_surrogate(2)_ -53.867332820476015
     w(590) c_u_surrogate(3)_ -330.3569649503803
     w(591) c_e_flow(127)_ -0.02375
     w(591) c_e_flow(146)_ -0.87875000000000003
     w(591) c_e_flow(147)_ 1
     w(591) c_e_flow(148)_ -0.02375
     w(591) c_e_flow(167)_ -0.02375
     w(591) c_u_surrogate(0)_ -330.35696495038047
     w(591) c_u_surrogate(1)_ -76.179912643582512
     w(591) c_u_surrogate(2)_ -76.179912643582526
     w(591) c_u_surrogate(3)_ -233.5976501286205
     w(592) c_e_flow(128)_ -0.87875000000000003
     w(592) c_e_flow(147)_ -0.02375
     w(592) c_e_flow(148)_ 1
     w(592) c_e_flow(149)_ -0.02375
     w(592) c_e_flow(168)_ -0.02375
     w(592) c_u_surrogate(0)_ -289.56024062391907
     w(592) c_u_surrogate(1)_ -78.353264466046298
     w(592) c_u_surrogate(2)_ -99.973662129150824
     w(592) c_u_surrogate(3)_ -480.79432469142273
     w(593) c_e_flow(128)_ -0.02375
     w(593) c_e_flow(147)_ -0.02375
     w(593) c_e_flow(148)_ 1
     w(593) c_e_flow(149)_ -0.87875000000000003
     w(593) c_e_flow(168)_ -0.02375
     w(593) c_u_surrogate(0)_ -409.50001941436312
     w(593) c_u_surrogate(1)_ -55.404124632044294
     w(593) c_u_surrogate(2)_ -99.973662129150824
     w(593) c_u_surrogate(3)_ -480.79432469142273
     w(594) c_e_flow(128)_ -0.02375
     w(594) c_e_flow(147)_ -0.02375
     w(594) c_e_flow(148)_ 1
     w(594) c_e_flow(149)_ -0.02375
     w(594) c_e_flow(168)_ -0.87875000000000003
     w(594) c_u_surrogate(0)_ -409.50001941436312
     w(594) c_u_surrogate(1)_ -78.353264466046298
     w(594) c_u_surrogate(2)_ -70.692054431575272
     w(594) c_u_surrogate(3)_ -480.79432469142273
     w(595) c_e_flow(128)_ -0.02375
     w(595) c_e_flow(147)_ -0.87875000000000003
     w(595) c_e_flow(148)_ 1
     w(595) c_e_flow(149)_ -0.02375
     w(595) c_e_flow(168)_ -0.02375
     w(595) c_u_surrogate(0)_ -409.50001941436312
     w(595) c_u_surrogate(1)_ -78.353264466046298
     w(595) c_u_surrogate(2)_ -99.973662129150824
     w(595) c_u_surrogate(3)_ -339.97292734531175
     w(596) c_e_flow(129)_ -0.87875000000000003
     w(596) c_e_flow(148)_ -0.02375
     w(596) c_e_flow(149)_ 1
     w(596) c_e_flow(150)_ -0.02375
     w(596) c_e_flow(169)_ -0.02375
     w(596) c_u_surrogate(0)_ -361.59641517303965
     w(596) c_u_surrogate(1)_ -81.570586230234582
     w(596) c_u_surrogate(2)_ -132.46985461142214
     w(596) c_u_surrogate(3)_ -703.88849544686036
     w(597) c_e_flow(129)_ -0.02375
     w(597) c_e_flow(148)_ -0.02375
     w(597) c_e_flow(149)_ 1
     w(597) c_e_flow(150)_ -0.87875000000000003
     w(597) c_e_flow(169)_ -0.02375
     w(597) c_u_surrogate(0)_ -511.37455444320506
     w(597) c_u_surrogate(1)_ -57.679114668760889
     w(597) c_u_surrogate(2)_ -132.46985461142214
     w(597) c_u_surrogate(3)_ -703.88849544686036
     w(598) c_e_flow(129)_ -0.02375
     w(598) c_e_flow(148)_ -0.02375
     w(598) c_e_flow(149)_ 1
     w(598) c_e_flow(150)_ -0.02375
     w(598) c_e_flow(169)_ -0.87875000000000003
     w(598) c_u_surrogate(0)_ -511.37455444320506
     w(598) c_u_surrogate(1)_ -81.570586230234582
     w(598) c_u_surrogate(2)_ -93.670332498532645
     w(598) c_u_surrogate(3)_ -703.88849544686036
     w(599) c_e_flow(129)_ -0.02375
     w(599) c_e_flow(148)_ -0.87875000000000003
     w(599) c_e_flow(149)_ 1
     w(599) c_e_flow(150)_ -0.02375
     w(599) c_e_flow(169)_ -0.02375
     w(599) c_u_surrogate(0)_ -511.37455444320506
     w(599) c_u_surrogate(1)_ -81.570586230234582
     w(599) c_u_surrogate(2)_ -132.46985461142214
     w(599) c_u_surrogate(3)_ -497.72432832967121
     w(600) c_e_flow(130)_ -0.87875000000000003
     w(600) c_e_flow(149)_ -0.02375
     w(600) c_e_flow(150)_ 1
     w(600) c_e_flow(151)_ -0.02375
     w(600) c_e_flow(170)_ -0.02375
     w(600) c_u_surrogate(0)_ -454.15333779218867
     w(600) c_u_surrogate(1)_ -85.765667781207668
     w(600) c_u_surrogate(2)_ -176.86580386267167
     w(600) c_u_surrogate(3)_ -1035.8522860819603
     w(601) c_e_flow(130)_ -0.02375
     w(601) c_e_flow(149)_ -0.02375
     w(601) c_e_flow(150)_ 1
     w(601) c_e_flow(151)_ -0.87875000000000003
     w(601) c_e_flow(170)_ -0.02375
     w(601) c_u_surrogate(0)_ -642.26980970272268
     w(601) c_u_surrogate(1)_ -60.64548528108454
     w(601) c_u_surrogate(2)_ -176.86580386267167
     w(601) c_u_surrogate(3)_ -1035.8522860819603
     w(602) c_e_flow(130)_ -0.02375
     w(602) c_e_flow(149)_ -0.02375
     w(602) c_e_flow(150)_ 1
     w(602) c_e_flow(151)_ -0.02375
     w(602) c_e_flow(170)_ -0.87875000000000003
     w(602) c_u_surrogate(0)_ -642.26980970272268
     w(602) c_u_surrogate(1)_ -85.765667781207668
     w(602) c_u_surrogate(2)_ -125.06300927130502
     w(602) c_u_surrogate(3)_ -1035.8522860819603
     w(603) c_e_flow(130)_ -0.02375
     w(603) c_e_flow(149)_ -0.87875000000000003
     w(603) c_e_flow(150)_ 1
     w(603) c_e_flow(151)_ -0.02375
     w(603) c_e_flow(170)_ -0.02375
     w(603) c_u_surrogate(0)_ -642.26980970272268
     w(603) c_u_surrogate(1)_ -85.765667781207668
     w(603) c_u_surrogate(2)_ -176.86580386267167
     w(603) c_u_surrogate(3)_ -732.45817579614175
     w(604) c_e_flow(131)_ -0.87875000000000003
     w(604) c_e_flow(150)_ -0.02375
     w(604) c_e_flow(151)_ 1
     w(604) c_e_flow(152)_ -0.02375
     w(604) c_e_flow(171)_ -0.02375
     w(604) c_u_surrogate(0)_ -572.9487376734337
     w(604) c_u_surrogate(1)_ -90.908206695223711
     w(604) c_u_surrogate(2)_ -237.56212328386843
     w(604) c_u_surrogate(3)_ -1531.2644326693205
     w(605) c_e_flow(131)_ -0.02375
     w(605) c_e_flow(150)_ -0.02375
     w(605) c_e_flow(151)_ 1
     w(605) c_e_flow(152)_ -0.87875000000000003
     w(605) c_e_flow(171)_ -0.02375
     w(605) c_u_surrogate(0)_ -810.2718753623144
     w(605) c_u_surrogate(1)_ -64.281809419700991
     w(605) c_u_surrogate(2)_ -237.56212328386843
     w(605) c_u_surrogate(3)_ -1531.2644326693205
     w(606) c_e_flow(131)_ -0.02375
     w(606) c_e_flow(150)_ -0.02375
     w(606) c_e_flow(151)_ 1
     w(606) c_e_flow(152)_ -0.02375
     w(606) c_e_flow(171)_ -0.87875000000000003
     w(606) c_u_surrogate(0)_ -810.2718753623144
     w(606) c_u_surrogate(1)_ -90.908206695223711
     w(606) c_u_surrogate(2)_ -167.981788327098
     w(606) c_u_surrogate(3)_ -1531.2644326693205
     w(607) c_e_flow(131)_ -0.02375
     w(607) c_e_flow(150)_ -0.87875000000000003
     w(607) c_e_flow(151)_ 1
     w(607) c_e_flow(152)_ -0.02375
     w(607) c_e_flow(171)_ -0.02375
     w(607) c_u_surrogate(0)_ -810.2718753623144
     w(607) c_u_surrogate(1)_ -90.908206695223711
     w(607) c_u_surrogate(2)_ -237.56212328386843
     w(607) c_u_surrogate(3)_ -1082.7674641302481
     w(608) c_e_flow(132)_ -0.87875000000000003
     w(608) c_e_flow(151)_ -0.02375
     w(608) c_e_flow(152)_ 1
     w(608) c_e_flow(153)_ -0.02375
     w(608) c_e_flow(172)_ -0.02375
     w(608) c_u_surrogate(0)_ -725.29295903887828
     w(608) c_u_surrogate(1)_ -96.978961764330165
     w(608) c_u_surrogate(2)_ -320.61017037480815
     w(608) c_u_surrogate(3)_ -2272.4708499909848
     w(609) c_e_flow(132)_ -0.02375
     w(609) c_e_flow(151)_ -0.02375
     w(609) c_e_flow(152)_ 1
     w(609) c_e_flow(153)_ -0.87875000000000003
     w(609) c_e_flow(172)_ -0.02375
     w(609) c_u_surrogate(0)_ -1025.7191393664953
     w(609) c_u_surrogate(1)_ -68.574481495988763
     w(609) c_u_surrogate(2)_ -320.61017037480815
     w(609) c_u_surrogate(3)_ -2272.4708499909848
     w(610) c_e_flow(132)_ -0.02375
     w(610) c_e_flow(151)_ -0.02375
     w(610) c_e_flow(152)_ 1
     w(610) c_e_flow(153)_ -0.02375
     w(610) c_e_flow(172)_ -0.87875000000000003
     w(610) c_u_surrogate(0)_ -1025.7191393664953
     w(610) c_u_surrogate(1)_ -96.978961764330165
     w(610) c_u_surrogate(2)_ -226.70562558940114
     w(610) c_u_surrogate(3)_ -2272.4708499909848
     w(611) c_e_flow(132)_ -0.02375
     w(611) c_e_flow(151)_ -0.87875000000000003
     w(611) c_e_flow(152)_ 1
     w(611) c_e_flow(153)_ -0.02375
     w(611) c_e_flow(172)_ -0.02375
     w(611) c_u_surrogate(0)_ -1025.7191393664953
     w(611) c_u_surrogate(1)_ -96.978961764330165
     w(611) c_u_surrogate(2)_ -320.61017037480815
     w(611) c_u_surrogate(3)_ -1606.8795480773829
     w(612) c_e_flow(133)_ -0.87875000000000003
     w(612) c_e_flow(152)_ -0.02375
     w(612) c_e_flow(153)_ 1
     w(612) c_e_flow(154)_ -0.02375
     w(612) c_e_flow(173)_ -0.02375
     w(612) c_u_surrogate(0)_ -920.42295468793895
     w(612) c_u_surrogate(1)_ -103.92346472496637
     w(612) c_u_surrogate(2)_ -434.31538383514197
     w(612) c_u_surrogate(3)_ -3383.7640301442298
     w(613) c_e_flow(133)_ -0.02375
     w(613) c_e_flow(152)_ -0.02375
     w(613) c_e_flow(153)_ 1
     w(613) c_e_flow(154)_ -0.87875000000000003
     w(613) c_e_flow(173)_ -0.02375
     w(613) c_u_surrogate(0)_ -1301.6746256392
     w(613) c_u_surrogate(1)_ -73.48498663142469
     w(613) c_u_surrogate(2)_ -434.31538383514197
     w(613) c_u_surrogate(3)_ -3383.7640301442298
     w(614) c_e_flow(133)_ -0.02375
     w(614) c_e_flow(152)_ -0.02375
     w(614) c_e_flow(153)_ 1
     w(614) c_e_flow(154)_ -0.02375
     w(614) c_e_flow(173)_ -0.87875000000000003
     w(614) c_u_surrogate(0)_ -1301.6746256392
     w(614) c_u_surrogate(1)_ -103.92346472496637
     w(614) c_u_surrogate(2)_ -307.1073530834671
     w(614) c_u_surrogate(3)_ -3383.7640301442298
     w(615) c_e_flow(133)_ -0.02375
     w(615) c_e_flow(152)_ -0.87875000000000003
     w(615) c_e_flow(153)_ 1
     w(615) c_e_flow(154)_ -0.02375
     w(615) c_e_flow(173)_ -0.02375
     w(615) c_u_surrogate(0)_ -1301.6746256392
     w(615) c_u_surrogate(1)_ -103.92346472496637
     w(615) c_u_surrogate(2)_ -434.31538383514197
     w(615) c_u_surrogate(3)_ -2392.6824916501064
     w(616) c_e_flow(134)_ -0.87875000000000003
     w(616) c_e_flow(153)_ -0.02375
     w(616) c_e_flow(154)_ 1
     w(616) c_e_flow(155)_ -0.02375
     w(616) c_e_flow(174)_ -0.02375
     w(616) c_u_surrogate(0)_ -1169.6546183054618
     w(616) c_u_surrogate(1)_ -111.53402059550314
     w(616) c_u_surrogate(2)_ -590.00490528215698
     w(616) c_u_surrogate(3)_ -5052.5597563090496
     w(617) c_e_flow(134)_ -0.02375
     w(617) c_e_flow(153)_ -0.02375
     w(617) c_e_flow(154)_ 1
     w(617) c_e_flow(155)_ -0.87875000000000003
     w(617) c_e_flow(174)_ -0.02375
     w(617) c_u_surrogate(0)_ -1654.1414244999098
     w(617) c_u_surrogate(1)_ -78.866462296080329
     w(617) c_u_surrogate(2)_ -590.00490528215698
     w(617) c_u_surrogate(3)_ -5052.5597563090496
     w(618) c_e_flow(134)_ -0.02375
     w(618) c_e_flow(153)_ -0.02375
     w(618) c_e_flow(154)_ 1
     w(618) c_e_flow(155)_ -0.02375
     w(618) c_e_flow(174)_ -0.87875000000000003
     w(618) c_u_surrogate(0)_ -1654.1414244999098
     w(618) c_u_surrogate(1)_ -111.53402059550314
     w(618) c_u_surrogate(2)_ -417.19646945833978
     w(618) c_u_surrogate(3)_ -5052.5597563090496
     w(619) c_e_flow(134)_ -0.02375
     w(619) c_e_flow(153)_ -0.87875000000000003
     w(619) c_e_flow(154)_ 1
     w(619) c_e_flow(155)_ -0.02375
     w(619) c_e_flow(174)_ -0.02375
     w(619) c_u_surrogate(0)_ -1654.1414244999098
     w(619) c_u_surrogate(1)_ -111.53402059550314
     w(619) c_u_surrogate(2)_ -590.00490528215698
     w(619) c_u_surrogate(3)_ -3572.699266036379
     w(620) c_e_flow(135)_ -0.87875000000000003
     w(620) c_e_flow(154)_ -0.02375
     w(620) c_e_flow(155)_ 1
     w(620) c_e_flow(156)_ -0.02375
     w(620) c_e_flow(175)_ -0.02375
     w(620) c_u_surrogate(0)_ -1485.6443391669677
     w(620) c_u_surrogate(1)_ -119.13496416380478
     w(620) c_u_surrogate(2)_ -802.78115298634066
     w(620) c_u_surrogate(3)_ -7560.1179072537798
     w(621) c_e_flow(135)_ -0.02375
     w(621) c_e_flow(154)_ -0.02375
     w(621) c_e_flow(155)_ 1
     w(621) c_e_flow(156)_ -0.87875000000000003
     w(621) c_e_flow(175)_ -0.02375
     w(621) c_u_surrogate(0)_ -2101.0183733127401
     w(621) c_u_surrogate(1)_ -84.241141036642702
     w(621) c_u_surrogate(2)_ -802.78115298634066
     w(621) c_u_surrogate(3)_ -7560.1179072537798
     w(622) c_e_flow(135)_ -0.02375
     w(622) c_e_flow(154)_ -0.02375
     w(622) c_e_flow(155)_ 1
     w(622) c_e_flow(156)_ -0.02375
     w(622) c_e_flow(175)_ -0.87875000000000003
     w(622) c_u_surrogate(0)_ -2101.0183733127401
     w(622) c_u_surrogate(1)_ -119.13496416380478
     w(622) c_u_surrogate(2)_ -567.65199708539672
     w(622) c_u_surrogate(3)_ -7560.1179072537798
     w(623) c_e_flow(135)_ -0.02375
     w(623) c_e_flow(154)_ -0.87875000000000003
     w(623) c_e_flow(155)_ 1
     w(623) c_e_flow(156)_ -0.02375
     w(623) c_e_flow(175)_ -0.02375
     w(623) c_u_surrogate(0)_ -2101.0183733127401
     w(623) c_u_surrogate(1)_ -119.13496416380478
     w(623) c_u_surrogate(2)_ -802.78115298634066
     w(623) c_u_surrogate(3)_ -5345.8106387889975
     w(624) c_e_flow(136)_ -0.87875000000000003
     w(624) c_e_flow(155)_ -0.02375
     w(624) c_e_flow(156)_ 1
     w(624) c_e_flow(157)_ -0.02375
     w(624) c_e_flow(176)_ -0.02375
     w(624) c_u_surrogate(0)_ -1878.4165031262894
     w(624) c_u_surrogate(1)_ -124.84848785335795
     w(624) c_u_surrogate(2)_ -1091.1207564879335
     w(624) c_u_surrogate(3)_ -11322.28480856408
     w(625) c_e_flow(136)_ -0.02375
     w(625) c_e_flow(155)_ -0.02375
     w(625) c_e_flow(156)_ 1
     w(625) c_e_flow(157)_ -0.87875000000000003
     w(625) c_e_flow(176)_ -0.02375
     w(625) c_u_surrogate(0)_ -2656.4820945066422
     w(625) c_u_surrogate(1)_ -88.281212381995715
     w(625) c_u_surrogate(2)_ -1091.1207564879335
     w(625) c_u_surrogate(3)_ -11322.28480856408
     w(626) c_e_flow(136)_ -0.02375
     w(626) c_e_flow(155)_ -0.02375
     w(626) c_e_flow(156)_ 1
     w(626) c_e_flow(157)_ -0.02375
     w(626) c_e_flow(176)_ -0.87875000000000003
     w(626) c_u_surrogate(0)_ -2656.4820945066422
     w(626) c_u_surrogate(1)_ -124.84848785335795
     w(626) c_u_surrogate(2)_ -771.5388860060134
     w(626) c_u_surrogate(3)_ -11322.28480856408
     w(627) c_e_flow(136)_ -0.02375
     w(627) c_e_flow(155)_ -0.87875000000000003
     w(627) c_e_flow(156)_ 1
     w(627) c_e_flow(157)_ -0.02375
     w(627) c_e_flow(176)_ -0.02375
     w(627) c_u_surrogate(0)_ -2656.4820945066422
     w(627) c_u_surrogate(1)_ -124.84848785335795
     w(627) c_u_surrogate(2)_ -1091.1207564879335
     w(627) c_u_surrogate(3)_ -8006.0643666610913
     w(628) c_e_flow(137)_ -0.87875000000000003
     w(628) c_e_flow(156)_ -0.02375
     w(628) c_e_flow(157)_ 1
     w(628) c_e_flow(158)_ -0.02375
     w(628) c_e_flow(177)_ -0.02375
     w(628) c_u_surrogate(0)_ -2341.5140573279687
     w(628) c_u_surrogate(1)_ -124.58792698608714
     w(628) c_u_surrogate(2)_ -1469.8141571797439
     w(628) c_u_surrogate(3)_ -16927.447847688672
     w(629) c_e_flow(137)_ -0.02375
     w(629) c_e_flow(156)_ -0.02375
     w(629) c_e_flow(157)_ 1
     w(629) c_e_flow(158)_ -0.87875000000000003
     w(629) c_e_flow(177)_ -0.02375
     w(629) c_u_surrogate(0)_ -3311.4009363604659
     w(629) c_u_surrogate(1)_ -88.096968025836688
     w(629) c_u_surrogate(2)_ -1469.8141571797439
     w(629) c_u_surrogate(3)_ -16927.447847688672
     w(630) c_e_flow(137)_ -0.02375
     w(630) c_e_flow(156)_ -0.02375
     w(630) c_e_flow(157)_ 1
     w(630) c_e_flow(158)_ -0.02375
     w(630) c_e_flow(177)_ -0.87875000000000003
     w(630) c_u_surrogate(0)_ -3311.4009363604659
     w(630) c_u_surrogate(1)_ -124.58792698608714
     w(630) c_u_surrogate(2)_ -1039.3155576257871
     w(630) c_u_surrogate(3)_ -16927.447847688672
     w(631) c_e_flow(137)_ -0.02375
     w(631) c_e_flow(156)_ -0.87875000000000003
     w(631) c_e_flow(157)_ 1
     w(631) c_e_flow(158)_ -0.02375
     w(631) c_e_flow(177)_ -0.02375
     w(631) c_u_surrogate(0)_ -3311.4009363604659
     w(631) c_u_surrogate(1)_ -124.58792698608714
     w(631) c_u_surrogate(2)_ -1469.8141571797439
     w(631) c_u_surrogate(3)_ -11969.51316128229
     w(632) c_e_flow(138)_ -0.87875000000000003
     w(632) c_e_flow(157)_ -0.02375
     w(632) c_e_flow(158)_ 1
     w(632) c_e_flow(159)_ -0.02375
     w(632) c_e_flow(178)_ -0.02375
     w(632) c_u_surrogate(0)_ -2816.357282987286
     w(632) c_u_surrogate(1)_ -113.26476239837581
     w(632) c_u_surrogate(2)_ -1915.5620987659133
     w(632) c_u_surrogate(3)_ -25102.465123546648
     w(633) c_e_flow(138)_ -0.02375
     w(633) c_e_flow(157)_ -0.02375
     w(633) c_e_flow(158)_ 1
     w(633) c_e_flow(159)_ -0.87875000000000003
     w(633) c_e_flow(178)_ -0.02375
     w(633) c_u_surrogate(0)_ -3982.9306660888606
     w(633) c_u_surrogate(1)_ -80.090281561374624
     w(633) c_u_surrogate(2)_ -1915.5620987659133
     w(633) c_u_surrogate(3)_ -25102.465123546648
     w(634) c_e_flow(138)_ -0.02375
     w(634) c_e_flow(157)_ -0.02375
     w(634) c_e_flow(158)_ 1
     w(634) c_e_flow(159)_ -0.02375
     w(634) c_e_flow(178)_ -0.87875000000000003
     w(634) c_u_surrogate(0)_ -3982.9306660888606
     w(634) c_u_surrogate(1)_ -113.26476239837581
     w(634) c_u_surrogate(2)_ -1354.5069498213124
     w(634) c_u_surrogate(3)_ -25102.465123546648
     w(635) c_e_flow(138)_ -0.02375
     w(635) c_e_flow(157)_ -0.87875000000000003
     w(635) c_e_flow(158)_ 1
     w(635) c_e_flow(159)_ -0.02375
     w(635) c_e_flow(178)_ -0.02375
     w(635) c_u_surrogate(0)_ -3982.9306660888606
     w(635) c_u_surrogate(1)_ -113.26476239837581
     w(635) c_u_surrogate(2)_ -1915.5620987659133
     w(635) c_u_surrogate(3)_ -17750.123313358639
     w(636) c_e_flow(139)_ -0.87875000000000003
     w(636) c_e_flow(158)_ -0.02375
     w(636) c_e_flow(159)_ 0.97624999999999995
     w(636) c_e_flow(179)_ -0.02375
     w(636) c_u_surrogate(0)_ -3147.3882941690135
     w(636) c_u_surrogate(1)_ -91.283378094337891
     w(636) c_u_surrogate(2)_ -2274.935542213118
     w(636) c_u_surrogate(3)_ -36358.583388968982
     w(637) c_e_flow(139)_ -0.02375
     w(637) c_e_flow(158)_ -0.02375
     w(637) c_e_flow(159)_ 0.12124999999999997
     w(637) c_e_flow(179)_ -0.02375
     w(637) c_u_surrogate(0)_ -4451.0792116681396
     w(637) c_u_surrogate(1)_ -64.547095660121869
     w(637) c_u_surrogate(2)_ -2274.935542213118
     w(637) c_u_surrogate(3)_ -36358.583388968982
     w(638) c_e_flow(139)_ -0.02375
     w(638) c_e_flow(158)_ -0.02375
     w(638) c_e_flow(159)_ 0.97624999999999995
     w(638) c_e_flow(179)_ -0.87875000000000003
     w(638) c_u_surrogate(0)_ -4451.0792116681396
     w(638) c_u_surrogate(1)_ -91.283378094337891
     w(638) c_u_surrogate(2)_ -1608.6223486611909
     w(638) c_u_surrogate(3)_ -36358.583388968982
     w(639) c_e_flow(139)_ -0.02375
     w(639) c_e_flow(158)_ -0.87875000000000003
     w(639) c_e_flow(159)_ 0.97624999999999995
     w(639) c_e_flow(179)_ -0.02375
     w(639) c_u_surrogate(0)_ -4451.0792116681396
     w(639) c_u_surrogate(1)_ -91.283378094337891
     w(639) c_u_surrogate(2)_ -2274.935542213118
     w(639) c_u_surrogate(3)_ -25709.400868676534
     w(640) c_e_flow(140)_ -0.87875000000000003
     w(640) c_e_flow(160)_ 0.97624999999999995
     w(640) c_e_flow(161)_ -0.02375
     w(640) c_e_flow(180)_ -0.02375
     w(640) c_u_surrogate(0)_ -134.43603076369448
     w(640) c_u_surrogate(1)_ -187.15282384713728
     w(640) c_u_surrogate(2)_ -24.606902232487517
     w(640) c_u_surrogate(3)_ -38.266736437236446
     w(641) c_e_flow(140)_ -0.02375
     w(641) c_e_flow(160)_ 0.97624999999999995
     w(641) c_e_flow(161)_ -0.87875000000000003
     w(641) c_e_flow(180)_ -0.02375
     w(641) c_u_surrogate(0)_ -190.12125797762334
     w(641) c_u_surrogate(1)_ -132.33703086052216
     w(641) c_u_surrogate(2)_ -24.606902232487517
     w(641) c_u_surrogate(3)_ -38.266736437236446
     w(642) c_e_flow(140)_ -0.02375
     w(642) c_e_flow(160)_ 0.97624999999999995
     w(642) c_e_flow(161)_ -0.02375
     w(642) c_e_flow(180)_ -0.87875000000000003
     w(642) c_u_surrogate(0)_ -190.12125797762334
     w(642) c_u_surrogate(1)_ -187.15282384713728
     w(642) c_u_surrogate(2)_ -17.399707432586318
     w(642) c_u_surrogate(3)_ -38.266736437236446
     w(643) c_e_flow(140)_ -0.02375
     w(643) c_e_flow(160)_ 0.12124999999999997
     w(643) c_e_flow(161)_ -0.02375
     w(643) c_e_flow(180)_ -0.02375
     w(643) c_u_surrogate(0)_ -190.12125797762334
     w(643) c_u_surrogate(1)_ -187.15282384713728
     w(643) c_u_surrogate(2)_ -24.606902232487517
     w(643) c_u_surrogate(3)_ -27.058668828648241
     w(644) c_e_flow(141)_ -0.87875000000000003
     w(644) c_e_flow(160)_ -0.02375
     w(644) c_e_flow(161)_ 1
     w(644) c_e_flow(162)_ -0.02375
     w(644) c_e_flow(181)_ -0.02375
     w(644) c_u_surrogate(0)_ -140.42187448668906
     w(644) c_u_surrogate(1)_ -150.2793568859602
     w(644) c_u_surrogate(2)_ -25.998165394538539
     w(644) c_u_surrogate(3)_ -52.633453947452438
     w(645) c_e_flow(141)_ -0.02375
     w(645) c_e_flow(160)_ -0.02375
     w(645) c_e_flow(161)_ 1
     w(645) c_e_flow(162)_ -0.87875000000000003
     w(645) c_e_flow(181)_ -0.02375
     w(645) c_u_surrogate(0)_ -198.58651935292815
     w(645) c_u_surrogate(1)_ -106.26355232641575
     w(645) c_u_surrogate(2)_ -25.998165394538539
     w(645) c_u_surrogate(3)_ -52.633453947452438
     w(646) c_e_flow(141)_ -0.02375
     w(646) c_e_flow(160)_ -0.02375
     w(646) c_e_flow(161)_ 1
     w(646) c_e_flow(162)_ -0.02375
     w(646) c_e_flow(181)_ -0.87875000000000003
     w(646) c_u_surrogate(0)_ -198.58651935292815
     w(646) c_u_surrogate(1)_ -150.2793568859602
     w(646) c_u_surrogate(2)_ -18.383479048887637
     w(646) c_u_surrogate(3)_ -52.633453947452438
     w(647) c_e_flow(141)_ -0.02375
     w(647) c_e_flow(160)_ -0.87875000000000003
     w(647) c_e_flow(161)_ 1
     w(647) c_e_flow(162)_ -0.02375
     w(647) c_e_flow(181)_ -0.02375
     w(647) c_u_surrogate(0)_ -198.58651935292815
     w(647) c_u_surrogate(1)_ -150.2793568859602
     w(647) c_u_surrogate(2)_ -25.998165394538539
     w(647) c_u_surrogate(3)_ -37.217472203513481
     w(648) c_e_flow(142)_ -0.87875000000000003
     w(648) c_e_flow(161)_ -0.02375
     w(648) c_e_flow(162)_ 1
     w(648) c_e_flow(163)_ -0.02375
     w(648) c_e_flow(182)_ -0.02375
     w(648) c_u_surrogate(0)_ -152.55521686617598
     w(648) c_u_surrogate(1)_ -128.53729670139182
     w(648) c_u_surrogate(2)_ -28.851542633998836
     w(648) c_u_surrogate(3)_ -72.779684740349126
     w(649) c_e_flow(142)_ -0.02375
     w(649) c_e_flow(161)_ -0.02375
     w(649) c_e_flow(162)_ 1
     w(649) c_e_flow(163)_ -0.87875000000000003
     w(649) c_e_flow(182)_ -0.02375
     w(649) c_u_surrogate(0)_ -215.74565670291483
     w(649) c_u_surrogate(1)_ -90.889594132941411
     w(649) c_u_surrogate(2)_ -28.851542633998836
     w(649) c_u_surrogate(3)_ -72.779684740349126
     w(650) c_e_flow(142)_ -0.02375
     w(650) c_e_flow(161)_ -0.02375
     w(650) c_e_flow(162)_ 1
     w(650) c_e_flow(163)_ -0.02375
     w(650) c_e_flow(182)_ -0.87875000000000003
     w(650) c_u_surrogate(0)_ -215.74565670291483
     w(650) c_u_surrogate(1)_ -128.53729670139182
     w(650) c_u_surrogate(2)_ -20.401121444193361
     w(650) c_u_surrogate(3)_ -72.779684740349126
     w(651) c_e_flow(142)_ -0.02375
     w(651) c_e_flow(161)_ -0.87875000000000003
     w(651) c_e_flow(162)_ 1
     w(651) c_e_flow(163)_ -0.02375
     w(651) c_e_flow(182)_ -0.02375
     w(651) c_u_surrogate(0)_ -215.74565670291483
     w(651) c_u_surrogate(1)_ -128.53729670139182
     w(651) c_u_surrogate(2)_ -28.851542633998836
     w(651) c_u_surrogate(3)_ -51.463008612519964
     w(652) c_e_flow(143)_ -0.87875000000000003
     w(652) c_e_flow(162)_ -0.02375
     w(652) c_e_flow(163)_ 1
     w(652) c_e_flow(164)_ -0.02375
     w(652) c_e_flow(183)_ -0.02375
     w(652) c_u_surrogate(0)_ -171.33243412970418
     w(652) c_u_surrogate(1)_ -115.19201582244192
     w(652) c_u_surrogate(2)_ -33.361892487670175
     w(652) c_u_surrogate(3)_ -101.30235034950738
     w(653) c_e_flow(143)_ -0.02375
     w(653) c_e_flow(162)_ -0.02375
     w(653) c_e_flow(163)_ 1
     w(653) c_e_flow(164)_ -0.87875000000000003
     w(653) c_e_flow(183)_ -0.02375
     w(653) c_u_surrogate(0)_ -242.30065202062264
     w(653) c_u_surrogate(1)_ -81.453055526596771
     w(653) c_u_surrogate(2)_ -33.361892487670175
     w(653) c_u_surrogate(3)_ -101.30235034950738
     w(654) c_e_flow(143)_ -0.02375
     w(654) c_e_flow(162)_ -0.02375
     w(654) c_e_flow(163)_ 1
     w(654) c_e_flow(164)_ -0.02375
     w(654) c_e_flow(183)_ -0.87875000000000003
     w(654) c_u_surrogate(0)_ -242.30065202062264
     w(654) c_u_surrogate(1)_ -115.19201582244192
     w(654) c_u_surrogate(2)_ -23.590420411248118
     w(654) c_u_surrogate(3)_ -101.30235034950738
     w(655) c_e_flow(143)_ -0.02375
     w(655) c_e_flow(162)_ -0.87875000000000003
     w(655) c_e_flow(163)_ 1
     w(655) c_e_flow(164)_ -0.02375
     w(655) c_e_flow(183)_ -0.02375
     w(655) c_u_surrogate(0)_ -242.30065202062264
     w(655) c_u_surrogate(1)_ -115.19201582244192
     w(655) c_u_surrogate(2)_ -33.361892487670175
     w(655) c_u_surrogate(3)_ -71.631578882272095
     w(656) c_e_flow(144)_ -0.87875000000000003
     w(656) c_e_flow(163)_ -0.02375
     w(656) c_e_flow(164)_ 1
     w(656) c_e_flow(165)_ -0.02375
     w(656) c_e_flow(184)_ -0.02375
     w(656) c_u_surrogate(0)_ -197.69579562539809
     w(656) c_u_surrogate(1)_ -107.03770867941039
     w(656) c_u_surrogate(2)_ -39.884846657590451
     w(656) c_u_surrogate(3)_ -142.04150098062868
     w(657) c_e_flow(144)_ -0.02375
     w(657) c_e_flow(163)_ -0.02375
     w(657) c_e_flow(164)_ 1
     w(657) c_e_flow(165)_ -0.87875000000000003
     w(657) c_e_flow(184)_ -0.02375
     w(657) c_u_surrogate(0)_ -279.58407539757758
     w(657) c_u_surrogate(1)_ -75.687089649881258
     w(657) c_u_surrogate(2)_ -39.884846657590451
     w(657) c_u_surrogate(3)_ -142.04150098062868
     w(658) c_e_flow(144)_ -0.02375
     w(658) c_e_flow(163)_ -0.02375
     w(658) c_e_flow(164)_ 1
     w(658) c_e_flow(165)_ -0.02375
     w(658) c_e_flow(184)_ -0.87875000000000003
     w(658) c_u_surrogate(0)_ -279.58407539757758
     w(658) c_u_surrogate(1)_ -107.03770867941039
     w(658) c_u_surrogate(2)_ -28.202845538167811
     w(658) c_u_surrogate(3)_ -142.04150098062868
     w(659) c_e_flow(144)_ -0.02375
     w(659) c_e_flow(163)_ -0.87875000000000003
     w(659) c_e_flow(164)_ 1
     w(659) c_e_flow(165)_ -0.02375
     w(659) c_e_flow(184)_ -0.02375
     w(659) c_u_surrogate(0)_ -279.58407539757758
     w(659) c_u_surrogate(1)_ -107.03770867941039
     w(659) c_u_surrogate(2)_ -39.884846657590451
     w(659) c_u_surrogate(3)_ -100.43850855331817
     w(660) c_e_flow(145)_ -0.87875000000000003
     w(660) c_e_flow(164)_ -0.02375
     w(660) c_e_flow(165)_ 1
     w(660) c_e_flow(166)_ -0.02375
     w(660) c_e_flow(185)_ -0.02375
     w(660) c_u_surrogate(0)_ -233.10336510829526
     w(660) c_u_surrogate(1)_ -102.36708411113666
     w(660) c_u_surrogate(2)_ -48.972020854885457
     w(660) c_u_surrogate(3)_ -200.68173574277708
     w(661) c_e_flow(145)_ -0.02375
     w(661) c_e_flow(164)_ -0.02375
     w(661) c_e_flow(165)_ 1
     w(661) c_e_flow(166)_ -0.87875000000000003
     w(661) c_e_flow(185)_ -0.02375
     w(661) c_u_surrogate(0)_ -329.6579403709585
     w(661) c_u_surrogate(1)_ -72.384459345278415
     w(661) c_u_surrogate(2)_ -48.972020854885457
     w(661) c_u_surrogate(3)_ -200.68173574277708
     w(662) c_e_flow(145)_ -0.02375
     w(662) c_e_flow(164)_ -0.02375
     w(662) c_e_flow(165)_ 1
     w(662) c_e_flow(166)_ -0.02375
     w(662) c_e_flow(185)_ -0.87875000000000003
     w(662) c_u_surrogate(0)_ -329.6579403709585
     w(662) c_u_surrogate(1)_ -102.36708411113666
     w(662) c_u_surrogate(2)_ -34.628448034898533
     w(662) c_u_surrogate(3)_ -200.68173574277708
     w(663) c_e_flow(145)_ -0.02375
     w(663) c_e_flow(164)_ -0.87875000000000003
     w(663) c_e_flow(165)_ 1
     w(663) c_e_flow(166)_ -0.02375
     w(663) c_e_flow(185)_ -0.02375
     w(663) c_u_surrogate(0)_ -329.6579403709585
     w(663) c_u_surrogate(1)_ -102.36708411113666
     w(663) c_u_surrogate(2)_ -48.972020854885457
     w(663) c_u_surrogate(3)_ -141.9034162040044
     w(664) c_e_flow(146)_ -0.87875000000000003
     w(664) c_e_flow(165)_ -0.02375
     w(664) c_e_flow(166)_ 1
     w(664) c_e_flow(167)_ -0.02375
     w(664) c_e_flow(186)_ -0.02375
     w(664) c_u_surrogate(0)_ -279.60824921427019
     w(664) c_u_surrogate(1)_ -100.2058275371907
     w(664) c_u_surrogate(2)_ -61.421518288336635
     w(664) c_u_surrogate(3)_ -285.65530375169686
     w(665) c_e_flow(146)_ -0.02375
     w(665) c_e_flow(165)_ -0.02375
     w(665) c_e_flow(166)_ 1
     w(665) c_e_flow(167)_ -0.87875000000000003
     w(665) c_e_flow(186)_ -0.02375
     w(665) c_u_surrogate(0)_ -395.42577819021716
     w(665) c_u_surrogate(1)_ -70.856220165957225
     w(665) c_u_surrogate(2)_ -61.421518288336635
     w(665) c_u_surrogate(3)_ -285.65530375169686
     w(666) c_e_flow(146)_ -0.02375
     w(666) c_e_flow(165)_ -0.02375
     w(666) c_e_flow(166)_ 1
     w(666) c_e_flow(167)_ -0.02375
     w(666) c_e_flow(186)_ -0.87875000000000003
     w(666) c_u_surrogate(0)_ -395.42577819021716
     w(666) c_u_surrogate(1)_ -100.2058275371907
     w(666) c_u_surrogate(2)_ -43.431572092456378
     w(666) c_u_surrogate(3)_ -285.65530375169686
     w(667) c_e_flow(146)_ -0.02375
     w(667) c_e_flow(165)_ -0.87875000000000003
     w(667) c_e_flow(166)_ 1
     w(667) c_e_flow(167)_ -0.02375
     w(667) c_e_flow(186)_ -0.02375
     w(667) c_u_surrogate(0)_ -395.42577819021716
     w(667) c_u_surrogate(1)_ -100.2058275371907
     w(667) c_u_surrogate(2)_ -61.421518288336635
     w(667) c_u_surrogate(3)_ -201.98880236472792
     w(668) c_e_flow(147)_ -0.87875000000000003
     w(668) c_e_flow(166)_ -0.02375
     w(668) c_e_flow(167)_ 1
     w(668) c_e_flow(168)_ -0.02375
     w(668) c_e_flow(187)_ -0.02375
     w(668) c_u_surrogate(0)_ -339.97292734531192
     w(668) c_u_surrogate(1)_ -99.973662129150782
     w(668) c_u_surrogate(2)_ -78.353264466046326
     w(668) c_u_surrogate(3)_ -409.50001941436301
     w(669) c_e_flow(147)_ -0.02375
     w(669) c_e_flow(166)_ -0.02375
     w(669) c_e_flow(167)_ 1
     w(669) c_e_flow(168)_ -0.87875000000000003
     w(669) c_e_flow(187)_ -0.02375
     w(669) c_u_surrogate(0)_ -480.79432469142307
     w(669) c_u_surrogate(1)_ -70.692054431575258
     w(669) c_u_surrogate(2)_ -78.353264466046326
     w(669) c_u_surrogate(3)_ -409.50001941436301
     w(670) c_e_flow(147)_ -0.02375
     w(670) c_e_flow(166)_ -0.02375
     w(670) c_e_flow(167)_ 1
     w(670) c_e_flow(168)_ -0.02375
     w(670) c_e_flow(187)_ -0.87875000000000003
     w(670) c_u_surrogate(0)_ -480.79432469142307
     w(670) c_u_surrogate(1)_ -99.973662129150782
     w(670) c_u_surrogate(2)_ -55.404124632044308
     w(670) c_u_surrogate(3)_ -409.50001941436301
     w(671) c_e_flow(147)_ -0.02375
     w(671) c_e_flow(166)_ -0.87875000000000003
     w(671) c_e_flow(167)_ 1
     w(671) c_e_flow(168)_ -0.02375
     w(671) c_e_flow(187)_ -0.02375
     w(671) c_u_surrogate(0)_ -480.79432469142307
     w(671) c_u_surrogate(1)_ -99.973662129150782
     w(671) c_u_surrogate(2)_ -78.353264466046326
     w(671) c_u_surrogate(3)_ -289.5602406239189
     w(672) c_e_flow(148)_ -0.87875000000000003
     w(672) c_e_flow(167)_ -0.02375
     w(672) c_e_flow(168)_ 1
     w(672) c_e_flow(169)_ -0.02375
     w(672) c_e_flow(188)_ -0.02375
     w(672) c_u_surrogate(0)_ -417.83118451830325
     w(672) c_u_surrogate(1)_ -101.31751134039462
     w(672) c_u_surrogate(2)_ -101.31751134039465
     w(672) c_u_surrogate(3)_ -590.90252792819933
     w(673) c_e_flow(148)_ -0.02375
     w(673) c_e_flow(167)_ -0.02375
     w(673) c_e_flow(168)_ 1
     w(673) c_e_flow(169)_ -0.87875000000000003
     w(673) c_e_flow(188)_ -0.02375
     w(673) c_u_surrogate(0)_ -590.90252792819967
     w(673) c_u_surrogate(1)_ -71.642299321737951
     w(673) c_u_surrogate(2)_ -101.31751134039465
     w(673) c_u_surrogate(3)_ -590.90252792819933
     w(674) c_e_flow(148)_ -0.02375
     w(674) c_e_flow(167)_ -0.02375
     w(674) c_e_flow(168)_ 1
     w(674) c_e_flow(169)_ -0.02375
     w(674) c_e_flow(188)_ -0.87875000000000003
     w(674) c_u_surrogate(0)_ -590.90252792819967
     w(674) c_u_surrogate(1)_ -101.31751134039462
     w(674) c_u_surrogate(2)_ -71.642299321737994
     w(674) c_u_surrogate(3)_ -590.90252792819933
     w(675) c_e_flow(148)_ -0.02375
     w(675) c_e_flow(167)_ -0.87875000000000003
     w(675) c_e_flow(168)_ 1
     w(675) c_e_flow(169)_ -0.02375
     w(675) c_e_flow(188)_ -0.02375
     w(675) c_u_surrogate(0)_ -590.90252792819967
     w(675) c_u_surrogate(1)_ -101.31751134039462
     w(675) c_u_surrogate(2)_ -101.31751134039465
     w(675) c_u_surrogate(3)_ -417.83118451830302
     w(676) c_e_flow(149)_ -0.87875000000000003
     w(676) c_e_flow(168)_ -0.02375
     w(676) c_e_flow(169)_ 1
     w(676) c_e_flow(170)_ -0.02375
     w(676) c_e_flow(189)_ -0.02375
     w(676) c_u_surrogate(0)_ -517.90746881668815
     w(676) c_u_surrogate(1)_ -104.02254425793052
     w(676) c_u_surrogate(2)_ -132.44725906419421
     w(676) c_u_surrogate(3)_ -857.77523574280497
     w(677) c_e_flow(149)_ -0.02375
     w(677) c_e_flow(168)_ -0.02375
     w(677) c_e_flow(169)_ 1
     w(677) c_e_flow(170)_ -0.87875000000000003
     w(677) c_e_flow(189)_ -0.02375
     w(677) c_u_surrogate(0)_ -732.4317664548812
     w(677) c_u_surrogate(1)_ -73.555046441060441
     w(677) c_u_surrogate(2)_ -132.44725906419421
     w(677) c_u_surrogate(3)_ -857.77523574280497
     w(678) c_e_flow(149)_ -0.02375
     w(678) c_e_flow(168)_ -0.02375
     w(678) c_e_flow(169)_ 1
     w(678) c_e_flow(170)_ -0.02375
     w(678) c_e_flow(189)_ -0.87875000000000003
     w(678) c_u_surrogate(0)_ -732.4317664548812
     w(678) c_u_surrogate(1)_ -104.02254425793052
     w(678) c_u_surrogate(2)_ -93.654355033863155
     w(678) c_u_surrogate(3)_ -857.77523574280497
     w(679) c_e_flow(149)_ -0.02375
     w(679) c_e_flow(168)_ -0.87875000000000003
     w(679) c_e_flow(169)_ 1
     w(679) c_e_flow(170)_ -0.02375
     w(679) c_e_flow(189)_ -0.02375
     w(679) c_u_surrogate(0)_ -732.4317664548812
     w(679) c_u_surrogate(1)_ -104.02254425793052
     w(679) c_u_surrogate(2)_ -132.44725906419421
     w(679) c_u_surrogate(3)_ -606.53868592762672
     w(680) c_e_flow(150)_ -0.87875000000000003
     w(680) c_e_flow(169)_ -0.02375
     w(680) c_e_flow(170)_ 1
     w(680) c_e_flow(171)_ -0.02375
     w(680) c_e_flow(190)_ -0.02375
     w(680) c_u_surrogate(0)_ -646.30431463805974
     w(680) c_u_surrogate(1)_ -107.96059252056578
     w(680) c_u_surrogate(2)_ -174.66960475114175
     w(680) c_u_surrogate(3)_ -1251.8933444908955
     w(681) c_e_flow(150)_ -0.02375
     w(681) c_e_flow(169)_ -0.02375
     w(681) c_e_flow(170)_ 1
     w(681) c_e_flow(171)_ -0.87875000000000003
     w(681) c_e_flow(190)_ -0.02375
     w(681) c_u_surrogate(0)_ -914.01232718139215
     w(681) c_u_surrogate(1)_ -76.339667072209721
     w(681) c_u_surrogate(2)_ -174.66960475114175
     w(681) c_u_surrogate(3)_ -1251.8933444908955
     w(682) c_e_flow(150)_ -0.02375
     w(682) c_e_flow(169)_ -0.02375
     w(682) c_e_flow(170)_ 1
     w(682) c_e_flow(171)_ -0.02375
     w(682) c_e_flow(190)_ -0.87875000000000003
     w(682) c_u_surrogate(0)_ -914.01232718139215
     w(682) c_u_surrogate(1)_ -107.96059252056578
     w(682) c_u_surrogate(2)_ -123.51006198670633
     w(682) c_u_surrogate(3)_ -1251.8933444908955
     w(683) c_e_flow(150)_ -0.02375
     w(683) c_e_flow(169)_ -0.87875000000000003
     w(683) c_e_flow(170)_ 1
     w(683) c_e_flow(171)_ -0.02375
     w(683) c_e_flow(190)_ -0.02375
     w(683) c_u_surrogate(0)_ -914.01232718139215
     w(683) c_u_surrogate(1)_ -107.96059252056578
     w(683) c_u_surrogate(2)_ -174.66960475114175
     w(683) c_u_surrogate(3)_ -885.22227321181879
     w(684) c_e_flow(151)_ -0.87875000000000003
     w(684) c_e_flow(170)_ -0.02375
     w(684) c_e_flow(171)_ 1
     w(684) c_e_flow(172)_ -0.02375
     w(684) c_e_flow(191)_ -0.02375
     w(684) c_u_surrogate(0)_ -810.86730892108437
     w(684) c_u_surrogate(1)_ -113.05488993025168
     w(684) c_u_surrogate(2)_ -231.99664693321955
     w(684) c_u_surrogate(3)_ -1835.8858872578319
     w(685) c_e_flow(151)_ -0.02375
     w(685) c_e_flow(170)_ -0.02375
     w(685) c_e_flow(171)_ 1
     w(685) c_e_flow(172)_ -0.87875000000000003
     w(685) c_e_flow(191)_ -0.02375
     w(685) c_u_surrogate(0)_ -1146.7395455611716
     w(685) c_u_surrogate(1)_ -79.941879315979691
     w(685) c_u_surrogate(2)_ -231.99664693321955
     w(685) c_u_surrogate(3)_ -1835.8858872578319
     w(686) c_e_flow(151)_ -0.02375
     w(686) c_e_flow(170)_ -0.02375
     w(686) c_e_flow(171)_ 1
     w(686) c_e_flow(172)_ -0.02375
     w(686) c_e_flow(191)_ -0.87875000000000003
     w(686) c_u_surrogate(0)_ -1146.7395455611716
     w(686) c_u_surrogate(1)_ -113.05488993025168
     w(686) c_u_surrogate(2)_ -164.04640225902082
     w(686) c_u_surrogate(3)_ -1835.8858872578319
     w(687) c_e_flow(151)_ -0.02375
     w(687) c_e_flow(170)_ -0.87875000000000003
     w(687) c_e_flow(171)_ 1
     w(687) c_e_flow(172)_ -0.02375
     w(687) c_e_flow(191)_ -0.02375
     w(687) c_u_surrogate(0)_ -1146.7395455611716
     w(687) c_u_surrogate(1)_ -113.05488993025168
     w(687) c_u_surrogate(2)_ -231.99664693321955
     w(687) c_u_surrogate(3)_ -1298.1673603646943
     w(688) c_e_flow(152)_ -0.87875000000000003
     w(688) c_e_flow(171)_ -0.02375
     w(688) c_e_flow(172)_ 1
     w(688) c_e_flow(173)_ -0.02375
     w(688) c_e_flow(192)_ -0.02375
     w(688) c_u_surrogate(0)_ -1021.6236905407343
     w(688) c_u_surrogate(1)_ -119.24423840029296
     w(688) c_u_surrogate(2)_ -309.92274797484737
     w(688) c_u_surrogate(3)_ -2703.7694939111107
     w(689) c_e_flow(152)_ -0.02375
     w(689) c_e_flow(171)_ -0.02375
     w(689) c_e_flow(172)_ 1
     w(689) c_e_flow(173)_ -0.87875000000000003
     w(689) c_e_flow(192)_ -0.02375
     w(689) c_u_surrogate(0)_ -1444.7940788043604
     w(689) c_u_surrogate(1)_ -84.318409590272466
     w(689) c_u_surrogate(2)_ -309.92274797484737
     w(689) c_u_surrogate(3)_ -2703.7694939111107
     w(690) c_e_flow(152)_ -0.02375
     w(690) c_e_flow(171)_ -0.02375
     w(690) c_e_flow(172)_ 1
     w(690) c_e_flow(173)_ -0.02375
     w(690) c_e_flow(192)_ -0.87875000000000003
     w(690) c_u_surrogate(0)_ -1444.7940788043604
     w(690) c_u_surrogate(1)_ -119.24423840029296
     w(690) c_u_surrogate(2)_ -219.14847673698395
     w(690) c_u_surrogate(3)_ -2703.7694939111107
     w(691) c_e_flow(152)_ -0.02375
     w(691) c_e_flow(171)_ -0.87875000000000003
     w(691) c_e_flow(172)_ 1
     w(691) c_e_flow(173)_ -0.02375
     w(691) c_e_flow(192)_ -0.02375
     w(691) c_u_surrogate(0)_ -1444.7940788043604
     w(691) c_u_surrogate(1)_ -119.24423840029296
     w(691) c_u_surrogate(2)_ -309.92274797484737
     w(691) c_u_surrogate(3)_ -1911.8537439098661
     w(692) c_e_flow(153)_ -0.87875000000000003
     w(692) c_e_flow(172)_ -0.02375
     w(692) c_e_flow(173)_ 1
     w(692) c_e_flow(174)_ -0.02375
     w(692) c_e_flow(193)_ -0.02375
     w(692) c_u_surrogate(0)_ -1291.2327172804255
     w(692) c_u_surrogate(1)_ -126.41983312094123
     w(692) c_u_surrogate(2)_ -415.95667307593311
     w(692) c_u_surrogate(3)_ -3996.7687444590028
     w(693) c_e_flow(153)_ -0.02375
     w(693) c_e_flow(172)_ -0.02375
     w(693) c_e_flow(173)_ 1
     w(693) c_e_flow(174)_ -0.87875000000000003
     w(693) c_e_flow(193)_ -0.02375
     w(693) c_u_surrogate(0)_ -1826.0788209578418
     w(693) c_u_surrogate(1)_ -89.392321276289252
     w(693) c_u_surrogate(2)_ -415.95667307593311
     w(693) c_u_surrogate(3)_ -3996.7687444590028
     w(694) c_e_flow(153)_ -0.02375
     w(694) c_e_flow(172)_ -0.02375
     w(694) c_e_flow(173)_ 1
     w(694) c_e_flow(174)_ -0.02375
     w(694) c_e_flow(193)_ -0.87875000000000003
     w(694) c_u_surrogate(0)_ -1826.0788209578418
     w(694) c_u_surrogate(1)_ -126.41983312094123
     w(694) c_u_surrogate(2)_ -294.12578421178813
     w(694) c_u_surrogate(3)_ -3996.7687444590028
     w(695) c_e_flow(153)_ -0.02375
     w(695) c_e_flow(172)_ -0.87875000000000003
     w(695) c_e_flow(173)_ 1
     w(695) c_e_flow(174)_ -0.02375
     w(695) c_e_flow(193)_ -0.02375
     w(695) c_u_surrogate(0)_ -1826.0788209578418
     w(695) c_u_surrogate(1)_ -126.41983312094123
     w(695) c_u_surrogate(2)_ -415.95667307593311
     w(695) c_u_surrogate(3)_ -2826.1422820414045
     w(696) c_e_flow(154)_ -0.87875000000000003
     w(696) c_e_flow(173)_ -0.02375
     w(696) c_e_flow(174)_ 1
     w(696) c_e_flow(175)_ -0.02375
     w(696) c_e_flow(194)_ -0.02375
     w(696) c_u_surrogate(0)_ -1635.1749571606929
     w(696) c_u_surrogate(1)_ -134.27243001108056
     w(696) c_u_surrogate(2)_ -560.28834134162491
     w(696) c_u_surrogate(3)_ -5926.8319166838328
     w(697) c_e_flow(154)_ -0.02375
     w(697) c_e_flow(173)_ -0.02375
     w(697) c_e_flow(174)_ 1
     w(697) c_e_flow(175)_ -0.87875000000000003
     w(697) c_e_flow(194)_ -0.02375
     w(697) c_u_surrogate(0)_ -2312.4866012694965
     w(697) c_u_surrogate(1)_ -94.944945787231163
     w(697) c_u_surrogate(2)_ -560.28834134162491
     w(697) c_u_surrogate(3)_ -5926.8319166838328
     w(698) c_e_flow(154)_ -0.02375
     w(698) c_e_flow(173)_ -0.02375
     w(698) c_e_flow(174)_ 1
     w(698) c_e_flow(175)_ -0.02375
     w(698) c_e_flow(194)_ -0.87875000000000003
     w(698) c_u_surrogate(0)_ -2312.4866012694965
     w(698) c_u_surrogate(1)_ -134.27243001108056
     w(698) c_u_surrogate(2)_ -396.18368558242599
     w(698) c_u_surrogate(3)_ -5926.8319166838328
     w(699) c_e_flow(154)_ -0.02375
     w(699) c_e_flow(173)_ -0.87875000000000003
     w(699) c_e_flow(174)_ 1
     w(699) c_e_flow(175)_ -0.02375
     w(699) c_e_flow(194)_ -0.02375
     w(699) c_u_surrogate(0)_ -2312.4866012694965
     w(699) c_u_surrogate(1)_ -134.27243001108056
     w(699) c_u_surrogate(2)_ -560.28834134162491
     w(699) c_u_surrogate(3)_ -4190.9030392400009
     w(700) c_e_flow(155)_ -0.87875000000000003
     w(700) c_e_flow(174)_ -0.02375
     w(700) c_e_flow(175)_ 1
     w(700) c_e_flow(176)_ -0.02375
     w(700) c_e_flow(195)_ -0.02375
     w(700) c_u_surrogate(0)_ -2070.6915816092169
     w(700) c_u_surrogate(1)_ -141.90488139431358
     w(700) c_u_surrogate(2)_ -756.40561998204362
     w(700) c_u_surrogate(3)_ -8810.545532450149
     w(701) c_e_flow(155)_ -0.02375
     w(701) c_e_flow(174)_ -0.02375
     w(701) c_e_flow(175)_ 1
     w(701) c_e_flow(176)_ -0.87875000000000003
     w(701) c_e_flow(195)_ -0.02375
     w(701) c_u_surrogate(0)_ -2928.400118203549
     w(701) c_u_surrogate(1)_ -100.34190391739187
     w(701) c_u_surrogate(2)_ -756.40561998204362
     w(701) c_u_surrogate(3)_ -8810.545532450149
     w(702) c_e_flow(155)_ -0.02375
     w(702) c_e_flow(174)_ -0.02375
     w(702) c_e_flow(175)_ 1
     w(702) c_e_flow(176)_ -0.02375
     w(702) c_e_flow(195)_ -0.87875000000000003
     w(702) c_u_surrogate(0)_ -2928.400118203549
     w(702) c_u_surrogate(1)_ -141.90488139431358
     w(702) c_u_surrogate(2)_ -534.8595432169177
     w(702) c_u_surrogate(3)_ -8810.545532450149
     w(703) c_e_flow(155)_ -0.02375
     w(703) c_e_flow(174)_ -0.87875000000000003
     w(703) c_e_flow(175)_ 1
     w(703) c_e_flow(176)_ -0.02375
     w(703) c_e_flow(195)_ -0.02375
     w(703) c_u_surrogate(0)_ -2928.400118203549
     w(703) c_u_surrogate(1)_ -141.90488139431358
     w(703) c_u_surrogate(2)_ -756.40561998204362
     w(703) c_u_surrogate(3)_ -6229.9964919483418
     w(704) c_e_flow(156)_ -0.87875000000000003
     w(704) c_e_flow(175)_ -0.02375
     w(704) c_e_flow(176)_ 1
     w(704) c_e_flow(177)_ -0.02375
     w(704) c_e_flow(196)_ -0.02375
     w(704) c_u_surrogate(0)_ -2611.2354027399119
     w(704) c_u_surrogate(1)_ -146.98986525599341
     w(704) c_u_surrogate(2)_ -1020.5641678340201
     w(704) c_u_surrogate(3)_ -13113.756816628415
     w(705) c_e_flow(156)_ -0.02375
     w(705) c_e_flow(175)_ -0.02375
     w(705) c_e_flow(176)_ 1
     w(705) c_e_flow(177)_ -0.87875000000000003
     w(705) c_e_flow(196)_ -0.02375
     w(705) c_u_surrogate(0)_ -3692.8445211035541
     w(705) c_u_surrogate(1)_ -103.93753048820984
     w(705) c_u_surrogate(2)_ -1020.5641678340201
     w(705) c_u_surrogate(3)_ -13113.756816628415
     w(706) c_e_flow(156)_ -0.02375
     w(706) c_e_flow(175)_ -0.02375
     w(706) c_e_flow(176)_ 1
     w(706) c_e_flow(177)_ -0.02375
     w(706) c_e_flow(196)_ -0.87875000000000003
     w(706) c_u_surrogate(0)_ -3692.8445211035541
     w(706) c_u_surrogate(1)_ -146.98986525599341
     w(706) c_u_surrogate(2)_ -721.64784371144128
     w(706) c_u_surrogate(3)_ -13113.756816628415
     w(707) c_e_flow(156)_ -0.02375
     w(707) c_e_flow(175)_ -0.87875000000000003
     w(707) c_e_flow(176)_ 1
     w(707) c_e_flow(177)_ -0.02375
     w(707) c_e_flow(196)_ -0.02375
     w(707) c_u_surrogate(0)_ -3692.8445211035541
     w(707) c_u_surrogate(1)_ -146.98986525599341
     w(707) c_u_surrogate(2)_ -1020.5641678340201
     w(707) c_u_surrogate(3)_ -9272.8263718692651
     w(708) c_e_flow(157)_ -0.87875000000000003
     w(708) c_e_flow(176)_ -0.02375
     w(708) c_e_flow(177)_ 1
     w(708) c_e_flow(178)_ -0.02375
     w(708) c_e_flow(197)_ -0.02375
     w(708) c_u_surrogate(0)_ -3247.3520934600151
     w(708) c_u_surrogate(1)_ -144.80761079369921
     w(708) c_u_surrogate(2)_ -1365.0188832659514
     w(708) c_u_surrogate(3)_ -19492.676213046525
     w(709) c_e_flow(157)_ -0.02375
     w(709) c_e_flow(176)_ -0.02375
     w(709) c_e_flow(177)_ 1
     w(709) c_e_flow(178)_ -0.87875000000000003
     w(709) c_e_flow(197)_ -0.02375
     w(709) c_u_surrogate(0)_ -4592.449372371816
     w(709) c_u_surrogate(1)_ -102.394443559647
     w(709) c_u_surrogate(2)_ -1365.0188832659514
     w(709) c_u_surrogate(3)_ -19492.676213046525
     w(710) c_e_flow(157)_ -0.02375
     w(710) c_e_flow(176)_ -0.02375
     w(710) c_e_flow(177)_ 1
     w(710) c_e_flow(178)_ -0.02375
     w(710) c_e_flow(197)_ -0.87875000000000003
     w(710) c_u_surrogate(0)_ -4592.449372371816
     w(710) c_u_surrogate(1)_ -144.80761079369921
     w(710) c_u_surrogate(2)_ -965.21410880504277
     w(710) c_u_surrogate(3)_ -19492.676213046525
     w(711) c_e_flow(157)_ -0.02375
     w(711) c_e_flow(176)_ -0.87875000000000003
     w(711) c_e_flow(177)_ 1
     w(711) c_e_flow(178)_ -0.02375
     w(711) c_e_flow(197)_ -0.02375
     w(711) c_u_surrogate(0)_ -4592.449372371816
     w(711) c_u_surrogate(1)_ -144.80761079369921
     w(711) c_u_surrogate(2)_ -1365.0188832659514
     w(711) c_u_surrogate(3)_ -13783.403533718909
     w(712) c_e_flow(158)_ -0.87875000000000003
     w(712) c_e_flow(177)_ -0.02375
     w(712) c_e_flow(178)_ 1
     w(712) c_e_flow(179)_ -0.02375
     w(712) c_e_flow(198)_ -0.02375
     w(712) c_u_surrogate(0)_ -3898.0234794537282
     w(712) c_u_surrogate(1)_ -130.10338078121367
     w(712) c_u_surrogate(2)_ -1766.6846293235305
     w(712) c_u_surrogate(3)_ -28757.390139882151
     w(713) c_e_flow(158)_ -0.02375
     w(713) c_e_flow(177)_ -0.02375
     w(713) c_e_flow(178)_ 1
     w(713) c_e_flow(179)_ -0.87875000000000003
     w(713) c_e_flow(198)_ -0.02375
     w(713) c_u_surrogate(0)_ -5512.6376710922241
     w(713) c_u_surrogate(1)_ -91.996982805691744
     w(713) c_u_surrogate(2)_ -1766.6846293235305
     w(713) c_u_surrogate(3)_ -28757.390139882151
     w(714) c_e_flow(158)_ -0.02375
     w(714) c_e_flow(177)_ -0.02375
     w(714) c_e_flow(178)_ 1
     w(714) c_e_flow(179)_ -0.02375
     w(714) c_e_flow(198)_ -0.87875000000000003
     w(714) c_u_surrogate(0)_ -5512.6376710922241
     w(714) c_u_surrogate(1)_ -130.10338078121367
     w(714) c_u_surrogate(2)_ -1249.2346816127106
     w(714) c_u_surrogate(3)_ -28757.390139882151
     w(715) c_e_flow(158)_ -0.02375
     w(715) c_e_flow(177)_ -0.87875000000000003
     w(715) c_e_flow(178)_ 1
     w(715) c_e_flow(179)_ -0.02375
     w(715) c_e_flow(198)_ -0.02375
     w(715) c_u_surrogate(0)_ -5512.6376710922241
     w(715) c_u_surrogate(1)_ -130.10338078121367
     w(715) c_u_surrogate(2)_ -1766.6846293235305
     w(715) c_u_surrogate(3)_ -20334.545577137829
     w(716) c_e_flow(159)_ -0.87875000000000003
     w(716) c_e_flow(178)_ -0.02375
     w(716) c_e_flow(179)_ 0.97624999999999995
     w(716) c_e_flow(199)_ -0.02375
     w(716) c_u_surrogate(0)_ -4350.5263060297302
     w(716) c_u_surrogate(1)_ -104.1891669734506
     w(716) c_u_surrogate(2)_ -2087.1003724040288
     w(716) c_u_surrogate(3)_ -41499.017616509402
     w(717) c_e_flow(159)_ -0.02375
     w(717) c_e_flow(178)_ -0.02375
     w(717) c_e_flow(179)_ 0.12124999999999997
     w(717) c_e_flow(199)_ -0.02375
     w(717) c_u_surrogate(0)_ -6152.5733054481661
     w(717) c_u_surrogate(1)_ -73.672866493104394
     w(717) c_u_surrogate(2)_ -2087.1003724040288
     w(717) c_u_surrogate(3)_ -41499.017616509402
     w(718) c_e_flow(159)_ -0.02375
     w(718) c_e_flow(178)_ -0.02375
     w(718) c_e_flow(179)_ 0.97624999999999995
     w(718) c_e_flow(199)_ -0.87875000000000003
     w(718) c_u_surrogate(0)_ -6152.5733054481661
     w(718) c_u_surrogate(1)_ -104.1891669734506
     w(718) c_u_surrogate(2)_ -1475.8028263438573
     w(718) c_u_surrogate(3)_ -41499.017616509402
     w(719) c_e_flow(159)_ -0.02375
     w(719) c_e_flow(178)_ -0.87875000000000003
     w(719) c_e_flow(179)_ 0.97624999999999995
     w(719) c_e_flow(199)_ -0.02375
     w(719) c_u_surrogate(0)_ -6152.5733054481661
     w(719) c_u_surrogate(1)_ -104.1891669734506
     w(719) c_u_surrogate(2)_ -2087.1003724040288
     w(719) c_u_surrogate(3)_ -29344.236769213792
     w(720) c_e_flow(160)_ -0.87875000000000003
     w(720) c_e_flow(180)_ 0.97624999999999995
     w(720) c_e_flow(181)_ -0.02375
     w(720) c_e_flow(200)_ -0.02375
     w(720) c_u_surrogate(0)_ -209.80057083716355
     w(720) c_u_surrogate(1)_ -269.87034507413239
     w(720) c_u_surrogate(2)_ -28.157176530307503
     w(720) c_u_surrogate(3)_ -49.283178462930969
     w(721) c_e_flow(160)_ -0.02375
     w(721) c_e_flow(180)_ 0.97624999999999995
     w(721) c_e_flow(181)_ -0.87875000000000003
     w(721) c_e_flow(200)_ -0.02375
     w(721) c_u_surrogate(0)_ -296.70281267153393
     w(721) c_u_surrogate(1)_ -190.8271510430726
     w(721) c_u_surrogate(2)_ -28.157176530307503
     w(721) c_u_surrogate(3)_ -49.283178462930969
     w(722) c_e_flow(160)_ -0.02375
     w(722) c_e_flow(180)_ 0.97624999999999995
     w(722) c_e_flow(181)_ -0.02375
     w(722) c_e_flow(200)_ -0.87875000000000003
     w(722) c_u_surrogate(0)_ -296.70281267153393
     w(722) c_u_surrogate(1)_ -269.87034507413239
     w(722) c_u_surrogate(2)_ -19.910130463647143
     w(722) c_u_surrogate(3)_ -49.283178462930969
     w(723) c_e_flow(160)_ -0.02375
     w(723) c_e_flow(180)_ 0.12124999999999997
     w(723) c_e_flow(181)_ -0.02375
     w(723) c_e_flow(200)_ -0.02375
     w(723) c_u_surrogate(0)_ -296.70281267153393
     w(723) c_u_surrogate(1)_ -269.87034507413239
     w(723) c_u_surrogate(2)_ -28.157176530307503
     w(723) c_u_surrogate(3)_ -34.848469689565306
     w(724) c_e_flow(161)_ -0.87875000000000003
     w(724) c_e_flow(180)_ -0.02375
     w(724) c_e_flow(181)_ 1
     w(724) c_e_flow(182)_ -0.02375
     w(724) c_e_flow(201)_ -0.02375
     w(724) c_u_surrogate(0)_ -218.12051731572524
     w(724) c_u_surrogate(1)_ -215.37657244170401
     w(724) c_u_surrogate(2)_ -29.550883913611482
     w(724) c_u_surrogate(3)_ -67.72406858110611
     w(725) c_e_flow(161)_ -0.02375
     w(725) c_e_flow(180)_ -0.02375
     w(725) c_e_flow(181)_ 1
     w(725) c_e_flow(182)_ -0.87875000000000003
     w(725) c_e_flow(201)_ -0.02375
     w(725) c_u_surrogate(0)_ -308.46899381973412
     w(725) c_u_surrogate(1)_ -152.29423488224461
     w(725) c_u_surrogate(2)_ -29.550883913611482
     w(725) c_u_surrogate(3)_ -67.72406858110611
     w(726) c_e_flow(161)_ -0.02375
     w(726) c_e_flow(180)_ -0.02375
     w(726) c_e_flow(181)_ 1
     w(726) c_e_flow(182)_ -0.02375
     w(726) c_e_flow(201)_ -0.87875000000000003
     w(726) c_u_surrogate(0)_ -308.46899381973412
     w(726) c_u_surrogate(1)_ -215.37657244170401
     w(726) c_u_surrogate(2)_ -20.895630405371143
     w(726) c_u_surrogate(3)_ -67.72406858110611
     w(727) c_e_flow(161)_ -0.02375
     w(727) c_e_flow(180)_ -0.87875000000000003
     w(727) c_e_flow(181)_ 1
     w(727) c_e_flow(182)_ -0.02375
     w(727) c_e_flow(201)_ -0.02375
     w(727) c_u_surrogate(0)_ -308.46899381973412
     w(727) c_u_surrogate(1)_ -215.37657244170401
     w(727) c_u_surrogate(2)_ -29.550883913611482
     w(727) c_u_surrogate(3)_ -47.888148143242937
     w(728) c_e_flow(162)_ -0.87875000000000003
     w(728) c_e_flow(181)_ -0.02375
     w(728) c_e_flow(182)_ 1
     w(728) c_e_flow(183)_ -0.02375
     w(728) c_e_flow(202)_ -0.02375
     w(728) c_u_surrogate(0)_ -235.05618391624714
     w(728) c_u_surrogate(1)_ -182.391273985521
     w(728) c_u_surrogate(2)_ -32.417307104949394
     w(728) c_u_surrogate(3)_ -93.446004548587524
     w(729) c_e_flow(162)_ -0.02375
     w(729) c_e_flow(181)_ -0.02375
     w(729) c_e_flow(182)_ 1
     w(729) c_e_flow(183)_ -0.87875000000000003
     w(729) c_e_flow(202)_ -0.02375
     w(729) c_u_surrogate(0)_ -332.41964321402128
     w(729) c_u_surrogate(1)_ -128.97010666441545
     w(729) c_u_surrogate(2)_ -32.417307104949394
     w(729) c_u_surrogate(3)_ -93.446004548587524
     w(730) c_e_flow(162)_ -0.02375
     w(730) c_e_flow(181)_ -0.02375
     w(730) c_e_flow(182)_ 1
     w(730) c_e_flow(183)_ -0.02375
     w(730) c_e_flow(202)_ -0.87875000000000003
     w(730) c_u_surrogate(0)_ -332.41964321402128
     w(730) c_u_surrogate(1)_ -182.391273985521
     w(730) c_u_surrogate(2)_ -22.922497681716564
     w(730) c_u_surrogate(3)_ -93.446004548587524
     w(731) c_e_flow(162)_ -0.02375
     w(731) c_e_flow(181)_ -0.87875000000000003
     w(731) c_e_flow(182)_ 1
     w(731) c_e_flow(183)_ -0.02375
     w(731) c_e_flow(202)_ -0.02375
     w(731) c_u_surrogate(0)_ -332.41964321402128
     w(731) c_u_surrogate(1)_ -182.391273985521
     w(731) c_u_surrogate(2)_ -32.417307104949394
     w(731) c_u_surrogate(3)_ -66.076303491095203
     w(732) c_e_flow(163)_ -0.87875000000000003
     w(732) c_e_flow(182)_ -0.02375
     w(732) c_e_flow(183)_ 1
     w(732) c_e_flow(184)_ -0.02375
     w(732) c_e_flow(203)_ -0.02375
     w(732) c_u_surrogate(0)_ -261.35192343568042
     w(732) c_u_surrogate(1)_ -161.45149397614048
     w(732) c_u_surrogate(2)_ -36.949479844042351
     w(732) c_u_surrogate(3)_ -129.61511682220549
     w(733) c_e_flow(163)_ -0.02375
     w(733) c_e_flow(182)_ -0.02375
     w(733) c_e_flow(183)_ 1
     w(733) c_e_flow(184)_ -0.87875000000000003
     w(733) c_e_flow(203)_ -0.02375
     w(733) c_u_surrogate(0)_ -369.60743467503397
     w(733) c_u_surrogate(1)_ -114.16344622322796
     w(733) c_u_surrogate(2)_ -36.949479844042351
     w(733) c_u_surrogate(3)_ -129.61511682220549
     w(734) c_e_flow(163)_ -0.02375
     w(734) c_e_flow(182)_ -0.02375
     w(734) c_e_flow(183)_ 1
     w(734) c_e_flow(184)_ -0.02375
     w(734) c_e_flow(203)_ -0.87875000000000003
     w(734) c_u_surrogate(0)_ -369.60743467503397
     w(734) c_u_surrogate(1)_ -161.45149397614048
     w(734) c_u_surrogate(2)_ -26.127227759038004
     w(734) c_u_surrogate(3)_ -129.61511682220549
     w(735) c_e_flow(163)_ -0.02375
     w(735) c_e_flow(182)_ -0.87875000000000003
     w(735) c_e_flow(183)_ 1
     w(735) c_e_flow(184)_ -0.02375
     w(735) c_e_flow(203)_ -0.02375
     w(735) c_u_surrogate(0)_ -369.60743467503397
     w(735) c_u_surrogate(1)_ -161.45149397614048
     w(735) c_u_surrogate(2)_ -36.949479844042351
     w(735) c_u_surrogate(3)_ -91.651728049268058
     w(736) c_e_flow(164)_ -0.87875000000000003
     w(736) c_e_flow(183)_ -0.02375
     w(736) c_e_flow(184)_ 1
     w(736) c_e_flow(185)_ -0.02375
     w(736) c_e_flow(204)_ -0.02375
     w(736) c_u_surrogate(0)_ -298.33322703486914
     w(736) c_u_surrogate(1)_ -147.9887576790131
     w(736) c_u_surrogate(2)_ -43.487353067076207
     w(736) c_u_surrogate(3)_ -180.87912492575214
     w(737) c_e_flow(164)_ -0.02375
     w(737) c_e_flow(183)_ -0.02375
     w(737) c_e_flow(184)_ 1
     w(737) c_e_flow(185)_ -0.87875000000000003
     w(737) c_e_flow(204)_ -0.02375
     w(737) c_u_surrogate(0)_ -421.9068957792436
     w(737) c_u_surrogate(1)_ -104.64385409420292
     w(737) c_u_surrogate(2)_ -43.487353067076207
     w(737) c_u_surrogate(3)_ -180.87912492575214
     w(738) c_e_flow(164)_ -0.02375
     w(738) c_e_flow(183)_ -0.02375
     w(738) c_e_flow(184)_ 1
     w(738) c_e_flow(185)_ -0.02375
     w(738) c_e_flow(204)_ -0.87875000000000003
     w(738) c_u_surrogate(0)_ -421.9068957792436
     w(738) c_u_surrogate(1)_ -147.9887576790131
     w(738) c_u_surrogate(2)_ -30.750202249583193
     w(738) c_u_surrogate(3)_ -180.87912492575214
     w(739) c_e_flow(164)_ -0.02375
     w(739) c_e_flow(183)_ -0.87875000000000003
     w(739) c_e_flow(184)_ 1
     w(739) c_e_flow(185)_ -0.02375
     w(739) c_e_flow(204)_ -0.02375
     w(739) c_u_surrogate(0)_ -421.9068957792436
     w(739) c_u_surrogate(1)_ -147.9887576790131
     w(739) c_u_surrogate(2)_ -43.487353067076207
     w(739) c_u_surrogate(3)_ -127.90085581008799
     w(740) c_e_flow(165)_ -0.87875000000000003
     w(740) c_e_flow(184)_ -0.02375
     w(740) c_e_flow(185)_ 1
     w(740) c_e_flow(186)_ -0.02375
     w(740) c_e_flow(205)_ -0.02375
     w(740) c_u_surrogate(0)_ -348.01307735418254
     w(740) c_u_surrogate(1)_ -139.53290244975341
     w(740) c_u_surrogate(2)_ -52.552663213523275
     w(740) c_u_surrogate(3)_ -254.07372396549522
     w(741) c_e_flow(165)_ -0.02375
     w(741) c_e_flow(184)_ -0.02375
     w(741) c_e_flow(185)_ 1
     w(741) c_e_flow(186)_ -0.87875000000000003
     w(741) c_e_flow(205)_ -0.02375
     w(741) c_u_surrogate(0)_ -492.16481387748195
     w(741) c_u_surrogate(1)_ -98.664661520861671
     w(741) c_u_surrogate(2)_ -52.552663213523275
     w(741) c_u_surrogate(3)_ -254.07372396549522
     w(742) c_e_flow(165)_ -0.02375
     w(742) c_e_flow(184)_ -0.02375
     w(742) c_e_flow(185)_ 1
     w(742) c_e_flow(186)_ -0.02375
     w(742) c_e_flow(205)_ -0.87875000000000003
     w(742) c_u_surrogate(0)_ -492.16481387748195
     w(742) c_u_surrogate(1)_ -139.53290244975341
     w(742) c_u_surrogate(2)_ -37.160344527695123
     w(742) c_u_surrogate(3)_ -254.07372396549522
     w(743) c_e_flow(165)_ -0.02375
     w(743) c_e_flow(184)_ -0.87875000000000003
     w(743) c_e_flow(185)_ 1
     w(743) c_e_flow(186)_ -0.02375
     w(743) c_e_flow(205)_ -0.02375
     w(743) c_u_surrogate(0)_ -492.16481387748195
     w(743) c_u_surrogate(1)_ -139.53290244975341
     w(743) c_u_surrogate(2)_ -52.552663213523275
     w(743) c_u_surrogate(3)_ -179.65725313732068
     w(744) c_e_flow(166)_ -0.87875000000000003
     w(744) c_e_flow(185)_ -0.02375
     w(744) c_e_flow(186)_ 1
     w(744) c_e_flow(187)_ -0.02375
     w(744) c_e_flow(206)_ -0.02375
     w(744) c_u_surrogate(0)_ -413.21248441006747
     w(744) c_u_surrogate(1)_ -134.65030000208117
     w(744) c_u_surrogate(2)_ -64.8968648577615
     w(744) c_u_surrogate(3)_ -359.27533297987276
     w(745) c_e_flow(166)_ -0.02375
     w(745) c_e_flow(185)_ -0.02375
     w(745) c_e_flow(186)_ 1
     w(745) c_e_flow(187)_ -0.87875000000000003
     w(745) c_e_flow(206)_ -0.02375
     w(745) c_u_surrogate(0)_ -584.37069959459848
     w(745) c_u_surrogate(1)_ -95.212140220274591
     w(745) c_u_surrogate(2)_ -64.8968648577615
     w(745) c_u_surrogate(3)_ -359.27533297987276
     w(746) c_e_flow(166)_ -0.02375
     w(746) c_e_flow(185)_ -0.02375
     w(746) c_e_flow(186)_ 1
     w(746) c_e_flow(187)_ -0.02375
     w(746) c_e_flow(206)_ -0.87875000000000003
     w(746) c_u_surrogate(0)_ -584.37069959459848
     w(746) c_u_surrogate(1)_ -134.65030000208117
     w(746) c_u_surrogate(2)_ -45.889013218670101
     w(746) c_u_surrogate(3)_ -359.27533297987276
     w(747) c_e_flow(166)_ -0.02375
     w(747) c_e_flow(185)_ -0.87875000000000003
     w(747) c_e_flow(186)_ 1
     w(747) c_e_flow(187)_ -0.02375
     w(747) c_e_flow(206)_ -0.02375
     w(747) c_u_surrogate(0)_ -584.37069959459848
     w(747) c_u_surrogate(1)_ -134.65030000208117
     w(747) c_u_surrogate(2)_ -64.8968648577615
     w(747) c_u_surrogate(3)_ -254.04602426312283
     w(748) c_e_flow(167)_ -0.87875000000000003
     w(748) c_e_flow(186)_ -0.02375
     w(748) c_e_flow(187)_ 1
     w(748) c_e_flow(188)_ -0.02375
     w(748) c_e_flow(207)_ -0.02375
     w(748) c_u_surrogate(0)_ -497.72432832967166
     w(748) c_u_surrogate(1)_ -132.46985461142214
     w(748) c_u_surrogate(2)_ -81.570586230234625
     w(748) c_u_surrogate(3)_ -511.3745544432046
     w(749) c_e_flow(167)_ -0.02375
     w(749) c_e_flow(186)_ -0.02375
     w(749) c_e_flow(187)_ 1
     w(749) c_e_flow(188)_ -0.87875000000000003
     w(749) c_e_flow(207)_ -0.02375
     w(749) c_u_surrogate(0)_ -703.88849544686093
     w(749) c_u_surrogate(1)_ -93.670332498532645
     w(749) c_u_surrogate(2)_ -81.570586230234625
     w(749) c_u_surrogate(3)_ -511.3745544432046
     w(750) c_e_flow(167)_ -0.02375
     w(750) c_e_flow(186)_ -0.02375
     w(750) c_e_flow(187)_ 1
     w(750) c_e_flow(188)_ -0.02375
     w(750) c_e_flow(207)_ -0.87875000000000003
     w(750) c_u_surrogate(0)_ -703.88849544686093
     w(750) c_u_surrogate(1)_ -132.46985461142214
     w(750) c_u_surrogate(2)_ -57.679114668760917
     w(750) c_u_surrogate(3)_ -511.3745544432046
     w(751) c_e_flow(167)_ -0.02375
     w(751) c_e_flow(186)_ -0.87875000000000003
     w(751) c_e_flow(187)_ 1
     w(751) c_e_flow(188)_ -0.02375
     w(751) c_e_flow(207)_ -0.02375
     w(751) c_u_surrogate(0)_ -703.88849544686093
     w(751) c_u_surrogate(1)_ -132.46985461142214
     w(751) c_u_surrogate(2)_ -81.570586230234625
     w(751) c_u_surrogate(3)_ -361.59641517303936
     w(752) c_e_flow(168)_ -0.87875000000000003
     w(752) c_e_flow(187)_ -0.02375
     w(752) c_e_flow(188)_ 1
     w(752) c_e_flow(189)_ -0.02375
     w(752) c_e_flow(208)_ -0.02375
     w(752) c_u_surrogate(0)_ -606.53868592762728
     w(752) c_u_surrogate(1)_ -132.44725906419416
     w(752) c_u_surrogate(2)_ -104.02254425793055
     w(752) c_u_surrogate(3)_ -732.43176645488052
     w(753) c_e_flow(168)_ -0.02375
     w(753) c_e_flow(187)_ -0.02375
     w(753) c_e_flow(188)_ 1
     w(753) c_e_flow(189)_ -0.87875000000000003
     w(753) c_e_flow(208)_ -0.02375
     w(753) c_u_surrogate(0)_ -857.77523574280576
     w(753) c_u_surrogate(1)_ -93.654355033863112
     w(753) c_u_surrogate(2)_ -104.02254425793055
     w(753) c_u_surrogate(3)_ -732.43176645488052
     w(754) c_e_flow(168)_ -0.02375
     w(754) c_e_flow(187)_ -0.02375
     w(754) c_e_flow(188)_ 1
     w(754) c_e_flow(189)_ -0.02375
     w(754) c_e_flow(208)_ -0.87875000000000003
     w(754) c_u_surrogate(0)_ -857.77523574280576
     w(754) c_u_surrogate(1)_ -132.44725906419416
     w(754) c_u_surrogate(2)_ -73.555046441060455
     w(754) c_u_surrogate(3)_ -732.43176645488052
     w(755) c_e_flow(168)_ -0.02375
     w(755) c_e_flow(187)_ -0.87875000000000003
     w(755) c_e_flow(188)_ 1
     w(755) c_e_flow(189)_ -0.02375
     w(755) c_e_flow(208)_ -0.02375
     w(755) c_u_surrogate(0)_ -857.77523574280576
     w(755) c_u_surrogate(1)_ -132.44725906419416
     w(755) c_u_surrogate(2)_ -104.02254425793055
     w(755) c_u_surrogate(3)_ -517.9074688166877
     w(756) c_e_flow(169)_ -0.87875000000000003
     w(756) c_e_flow(188)_ -0.02375
     w(756) c_e_flow(189)_ 1
     w(756) c_e_flow(190)_ -0.02375
     w(756) c_e_flow(209)_ -0.02375
     w(756) c_u_surrogate(0)_ -746.14470761500706
     w(756) c_u_surrogate(1)_ -134.23779096802306
     w(756) c_u_surrogate(2)_ -134.23779096802312
     w(756) c_u_surrogate(3)_ -1055.2079650020496
     w(757) c_e_flow(169)_ -0.02375
     w(757) c_e_flow(188)_ -0.02375
     w(757) c_e_flow(189)_ 1
     w(757) c_e_flow(190)_ -0.87875000000000003
     w(757) c_e_flow(209)_ -0.02375
     w(757) c_u_surrogate(0)_ -1055.2079650020505
     w(757) c_u_surrogate(1)_ -94.920452284991399
     w(757) c_u_surrogate(2)_ -134.23779096802312
     w(757) c_u_surrogate(3)_ -1055.2079650020496
     w(758) c_e_flow(169)_ -0.02375
     w(758) c_e_flow(188)_ -0.02375
     w(758) c_e_flow(189)_ 1
     w(758) c_e_flow(190)_ -0.02375
     w(758) c_e_flow(209)_ -0.87875000000000003
     w(758) c_u_surrogate(0)_ -1055.2079650020505
     w(758) c_u_surrogate(1)_ -134.23779096802306
     w(758) c_u_surrogate(2)_ -94.920452284991413
     w(758) c_u_surrogate(3)_ -1055.2079650020496
     w(759) c_e_flow(169)_ -0.02375
     w(759) c_e_flow(188)_ -0.87875000000000003
     w(759) c_e_flow(189)_ 1
     w(759) c_e_flow(190)_ -0.02375
     w(759) c_e_flow(209)_ -0.02375
     w(759) c_u_surrogate(0)_ -1055.2079650020505
     w(759) c_u_surrogate(1)_ -134.23779096802306
     w(759) c_u_surrogate(2)_ -134.23779096802312
     w(759) c_u_surrogate(3)_ -746.14470761500638
     w(760) c_e_flow(170)_ -0.87875000000000003
     w(760) c_e_flow(189)_ -0.02375
     w(760) c_e_flow(190)_ 1
     w(760) c_e_flow(191)_ -0.02375
     w(760) c_e_flow(210)_ -0.02375
     w(760) c_u_surrogate(0)_ -924.92447361556196
     w(760) c_u_surrogate(1)_ -137.62159416150124
     w(760) c_u_surrogate(2)_ -174.92872171000818
     w(760) c_u_surrogate(3)_ -1528.4624431993127
     w(761) c_e_flow(170)_ -0.02375
     w(761) c_e_flow(189)_ -0.02375
     w(761) c_e_flow(190)_ 1
     w(761) c_e_flow(191)_ -0.87875000000000003
     w(761) c_e_flow(210)_ -0.02375
     w(761) c_u_surrogate(0)_ -1308.0407347579237
     w(761) c_u_surrogate(1)_ -97.313162469300508
     w(761) c_u_surrogate(2)_ -174.92872171000818
     w(761) c_u_surrogate(3)_ -1528.4624431993127
     w(762) c_e_flow(170)_ -0.02375
     w(762) c_e_flow(189)_ -0.02375
     w(762) c_e_flow(190)_ 1
     w(762) c_e_flow(191)_ -0.02375
     w(762) c_e_flow(210)_ -0.87875000000000003
     w(762) c_u_surrogate(0)_ -1308.0407347579237
     w(762) c_u_surrogate(1)_ -137.62159416150124
     w(762) c_u_surrogate(2)_ -123.69328534544123
     w(762) c_u_surrogate(3)_ -1528.4624431993127
     w(763) c_e_flow(170)_ -0.02375
     w(763) c_e_flow(189)_ -0.87875000000000003
     w(763) c_e_flow(190)_ 1
     w(763) c_e_flow(191)_ -0.02375
     w(763) c_e_flow(210)_ -0.02375
     w(763) c_u_surrogate(0)_ -1308.0407347579237
     w(763) c_u_surrogate(1)_ -137.62159416150124
     w(763) c_u_surrogate(2)_ -174.92872171000818
     w(763) c_u_surrogate(3)_ -1080.7861583751921
     w(764) c_e_flow(171)_ -0.87875000000000003
     w(764) c_e_flow(190)_ -0.02375
     w(764) c_e_flow(191)_ 1
     w(764) c_e_flow(192)_ -0.02375
     w(764) c_e_flow(211)_ -0.02375
     w(764) c_u_surrogate(0)_ -1153.6517043575084
     w(764) c_u_surrogate(1)_ -142.45214532933025
     w(764) c_u_surrogate(2)_ -229.79702603026419
     w(764) c_u_surrogate(3)_ -2224.9056927214983
     w(765) c_e_flow(171)_ -0.02375
     w(765) c_e_flow(190)_ -0.02375
     w(765) c_e_flow(191)_ 1
     w(765) c_e_flow(192)_ -0.87875000000000003
     w(765) c_e_flow(211)_ -0.02375
     w(765) c_u_surrogate(0)_ -1631.5098865572245
     w(765) c_u_surrogate(1)_ -100.72887795694098
     w(765) c_u_surrogate(2)_ -229.79702603026419
     w(765) c_u_surrogate(3)_ -2224.9056927214983
     w(766) c_e_flow(171)_ -0.02375
     w(766) c_e_flow(190)_ -0.02375
     w(766) c_e_flow(191)_ 1
     w(766) c_e_flow(192)_ -0.02375
     w(766) c_e_flow(211)_ -0.87875000000000003
     w(766) c_u_surrogate(0)_ -1631.5098865572245
     w(766) c_u_surrogate(1)_ -142.45214532933025
     w(766) c_u_surrogate(2)_ -162.49103540250138
     w(766) c_u_surrogate(3)_ -2224.9056927214983
     w(767) c_e_flow(171)_ -0.02375
     w(767) c_e_flow(190)_ -0.87875000000000003
     w(767) c_e_flow(191)_ 1
     w(767) c_e_flow(192)_ -0.02375
     w(767) c_e_flow(211)_ -0.02375
     w(767) c_u_surrogate(0)_ -1631.5098865572245
     w(767) c_u_surrogate(1)_ -142.45214532933025
     w(767) c_u_surrogate(2)_ -229.79702603026419
     w(767) c_u_surrogate(3)_ -1573.2459028239243
     w(768) c_e_flow(172)_ -0.87875000000000003
     w(768) c_e_flow(191)_ -0.02375
     w(768) c_e_flow(192)_ 1
     w(768) c_e_flow(193)_ -0.02375
     w(768) c_e_flow(212)_ -0.02375
     w(768) c_u_surrogate(0)_ -1446.0883565022605
     w(768) c_u_surrogate(1)_ -148.60463125541662
     w(768) c_u_surrogate(2)_ -303.88972300575477
     w(768) c_u_surrogate(3)_ -3253.1313967646743
     w(769) c_e_flow(172)_ -0.02375
     w(769) c_e_flow(191)_ -0.02375
     w(769) c_e_flow(192)_ 1
     w(769) c_e_flow(193)_ -0.87875000000000003
     w(769) c_e_flow(212)_ -0.02375
     w(769) c_u_surrogate(0)_ -2045.0777661553159
     w(769) c_u_surrogate(1)_ -105.07934247643145
     w(769) c_u_surrogate(2)_ -303.88972300575477
     w(769) c_u_surrogate(3)_ -3253.1313967646743
     w(770) c_e_flow(172)_ -0.02375
     w(770) c_e_flow(191)_ -0.02375
     w(770) c_e_flow(192)_ 1
     w(770) c_e_flow(193)_ -0.02375
     w(770) c_e_flow(212)_ -0.87875000000000003
     w(770) c_u_surrogate(0)_ -2045.0777661553159
     w(770) c_u_surrogate(1)_ -148.60463125541662
     w(770) c_u_surrogate(2)_ -214.88248387027079
     w(770) c_u_surrogate(3)_ -3253.1313967646743
     w(771) c_e_flow(172)_ -0.02375
     w(771) c_e_flow(191)_ -0.87875000000000003
     w(771) c_e_flow(192)_ 1
     w(771) c_e_flow(193)_ -0.02375
     w(771) c_e_flow(212)_ -0.02375
     w(771) c_u_surrogate(0)_ -2045.0777661553159
     w(771) c_u_surrogate(1)_ -148.60463125541662
     w(771) c_u_surrogate(2)_ -303.88972300575477
     w(771) c_u_surrogate(3)_ -2300.3112707431665
     w(772) c_e_flow(173)_ -0.87875000000000003
     w(772) c_e_flow(192)_ -0.02375
     w(772) c_e_flow(193)_ 1
     w(772) c_e_flow(194)_ -0.02375
     w(772) c_e_flow(213)_ -0.02375
     w(772) c_u_surrogate(0)_ -1819.5893861196857
     w(772) c_u_surrogate(1)_ -155.8889236932462
     w(772) c_u_surrogate(2)_ -404.07226786593463
     w(772) c_u_surrogate(3)_ -4775.4572170227784
     w(773) c_e_flow(173)_ -0.02375
     w(773) c_e_flow(192)_ -0.02375
     w(773) c_e_flow(193)_ 1
     w(773) c_e_flow(194)_ -0.87875000000000003
     w(773) c_e_flow(213)_ -0.02375
     w(773) c_u_surrogate(0)_ -2573.2879878005938
     w(773) c_u_surrogate(1)_ -110.23011505536665
     w(773) c_u_surrogate(2)_ -404.07226786593463
     w(773) c_u_surrogate(3)_ -4775.4572170227784
     w(774) c_e_flow(173)_ -0.02375
     w(774) c_e_flow(192)_ -0.02375
     w(774) c_e_flow(193)_ 1
     w(774) c_e_flow(194)_ -0.02375
     w(774) c_e_flow(213)_ -0.87875000000000003
     w(774) c_u_surrogate(0)_ -2573.2879878005938
     w(774) c_u_surrogate(1)_ -155.8889236932462
     w(774) c_u_surrogate(2)_ -285.72224069742947
     w(774) c_u_surrogate(3)_ -4775.4572170227784
     w(775) c_e_flow(173)_ -0.02375
     w(775) c_e_flow(192)_ -0.87875000000000003
     w(775) c_e_flow(193)_ 1
     w(775) c_e_flow(194)_ -0.02375
     w(775) c_e_flow(213)_ -0.02375
     w(775) c_u_surrogate(0)_ -2573.2879878005938
     w(775) c_u_surrogate(1)_ -155.8889236932462
     w(775) c_u_surrogate(2)_ -404.07226786593463
     w(775) c_u_surrogate(3)_ -3376.7581814230448
     w(776) c_e_flow(174)_ -0.87875000000000003
     w(776) c_e_flow(193)_ -0.02375
     w(776) c_e_flow(194)_ 1
     w(776) c_e_flow(195)_ -0.02375
     w(776) c_e_flow(214)_ -0.02375
     w(776) c_u_surrogate(0)_ -2295.3289078225398
     w(776) c_u_surrogate(1)_ -163.84940832016065
     w(776) c_u_surrogate(2)_ -539.61022737287124
     w(776) c_u_surrogate(3)_ -7034.3121489730829
     w(777) c_e_flow(174)_ -0.02375
     w(777) c_e_flow(193)_ -0.02375
     w(777) c_e_flow(194)_ 1
     w(777) c_e_flow(195)_ -0.87875000000000003
     w(777) c_e_flow(214)_ -0.02375
     w(777) c_u_surrogate(0)_ -3246.0852715496599
     w(777) c_u_surrogate(1)_ -115.85902771658911
     w(777) c_u_surrogate(2)_ -539.61022737287124
     w(777) c_u_surrogate(3)_ -7034.3121489730829
     w(778) c_e_flow(174)_ -0.02375
     w(778) c_e_flow(193)_ -0.02375
     w(778) c_e_flow(194)_ 1
     w(778) c_e_flow(195)_ -0.02375
     w(778) c_e_flow(214)_ -0.87875000000000003
     w(778) c_u_surrogate(0)_ -3246.0852715496599
     w(778) c_u_surrogate(1)_ -163.84940832016065
     w(778) c_u_surrogate(2)_ -381.56205097297197
     w(778) c_u_surrogate(3)_ -7034.3121489730829
     w(779) c_e_flow(174)_ -0.02375
     w(779) c_e_flow(193)_ -0.87875000000000003
     w(779) c_e_flow(194)_ 1
     w(779) c_e_flow(195)_ -0.02375
     w(779) c_e_flow(214)_ -0.02375
     w(779) c_u_surrogate(0)_ -3246.0852715496599
     w(779) c_u_surrogate(1)_ -163.84940832016065
     w(779) c_u_surrogate(2)_ -539.61022737287124
     w(779) c_u_surrogate(3)_ -4974.0098215217831
     w(780) c_e_flow(175)_ -0.87875000000000003
     w(780) c_e_flow(194)_ -0.02375
     w(780) c_e_flow(195)_ 1
     w(780) c_e_flow(196)_ -0.02375
     w(780) c_e_flow(215)_ -0.02375
     w(780) c_u_surrogate(0)_ -2896.7632633970352
     w(780) c_u_surrogate(1)_ -171.28442457624257
     w(780) c_u_surrogate(2)_ -722.66664083435023
     w(780) c_u_surrogate(3)_ -10390.062067222205
     w(781) c_e_flow(175)_ -0.02375
     w(781) c_e_flow(194)_ -0.02375
     w(781) c_e_flow(195)_ 1
     w(781) c_e_flow(196)_ -0.87875000000000003
     w(781) c_e_flow(215)_ -0.02375
     w(781) c_u_surrogate(0)_ -4096.6418940802332
     w(781) c_u_surrogate(1)_ -121.11637812949685
     w(781) c_u_surrogate(2)_ -722.66664083435023
     w(781) c_u_surrogate(3)_ -10390.062067222205
     w(782) c_e_flow(175)_ -0.02375
     w(782) c_e_flow(194)_ -0.02375
     w(782) c_e_flow(195)_ 1
     w(782) c_e_flow(196)_ -0.02375
     w(782) c_e_flow(215)_ -0.87875000000000003
     w(782) c_u_surrogate(0)_ -4096.6418940802332
     w(782) c_u_surrogate(1)_ -171.28442457624257
     w(782) c_u_surrogate(2)_ -511.00248227127219
     w(782) c_u_surrogate(3)_ -10390.062067222205
     w(783) c_e_flow(175)_ -0.02375
     w(783) c_e_flow(194)_ -0.87875000000000003
     w(783) c_e_flow(195)_ 1
     w(783) c_e_flow(196)_ -0.02375
     w(783) c_e_flow(215)_ -0.02375
     w(783) c_u_surrogate(0)_ -4096.6418940802332
     w(783) c_u_surrogate(1)_ -171.28442457624257
     w(783) c_u_surrogate(2)_ -722.66664083435023
     w(783) c_u_surrogate(3)_ -7346.8833446819399
     w(784) c_e_flow(176)_ -0.87875000000000003
     w(784) c_e_flow(195)_ -0.02375
     w(784) c_e_flow(196)_ 1
     w(784) c_e_flow(197)_ -0.02375
     w(784) c_e_flow(216)_ -0.02375
     w(784) c_u_surrogate(0)_ -3641.8471472577362
     w(784) c_u_surrogate(1)_ -175.28353823871814
     w(784) c_u_surrogate(2)_ -967.64643820652589
     w(784) c_u_surrogate(3)_ -15370.387371160959
     w(785) c_e_flow(176)_ -0.02375
     w(785) c_e_flow(195)_ -0.02375
     w(785) c_e_flow(196)_ 1
     w(785) c_e_flow(197)_ -0.87875000000000003
     w(785) c_e_flow(216)_ -0.02375
     w(785) c_u_surrogate(0)_ -5150.3496277416571
     w(785) c_u_surrogate(1)_ -123.94417851896911
     w(785) c_u_surrogate(2)_ -967.64643820652589
     w(785) c_u_surrogate(3)_ -15370.387371160959
     w(786) c_e_flow(176)_ -0.02375
     w(786) c_e_flow(195)_ -0.02375
     w(786) c_e_flow(196)_ 1
     w(786) c_e_flow(197)_ -0.02375
     w(786) c_e_flow(216)_ -0.87875000000000003
     w(786) c_u_surrogate(0)_ -5150.3496277416571
     w(786) c_u_surrogate(1)_ -175.28353823871814
     w(786) c_u_surrogate(2)_ -684.22935824684407
     w(786) c_u_surrogate(3)_ -15370.387371160959
     w(787) c_e_flow(176)_ -0.02375
     w(787) c_e_flow(195)_ -0.87875000000000003
     w(787) c_e_flow(196)_ 1
     w(787) c_e_flow(197)_ -0.02375
     w(787) c_e_flow(216)_ -0.02375
     w(787) c_u_surrogate(0)_ -5150.3496277416571
     w(787) c_u_surrogate(1)_ -175.28353823871814
     w(787) c_u_surrogate(2)_ -967.64643820652589
     w(787) c_u_surrogate(3)_ -10868.505139611987
     w(788) c_e_flow(177)_ -0.87875000000000003
     w(788) c_e_flow(196)_ -0.02375
     w(788) c_e_flow(197)_ 1
     w(788) c_e_flow(198)_ -0.02375
     w(788) c_e_flow(217)_ -0.02375
     w(788) c_u_surrogate(0)_ -4516.5927706604434
     w(788) c_u_surrogate(1)_ -170.37920758769647
     w(788) c_u_surrogate(2)_ -1284.6288745052843
     w(788) c_u_surrogate(3)_ -22715.341051855954
     w(789) c_e_flow(177)_ -0.02375
     w(789) c_e_flow(196)_ -0.02375
     w(789) c_e_flow(197)_ 1
     w(789) c_e_flow(198)_ -0.87875000000000003
     w(789) c_e_flow(217)_ -0.02375
     w(789) c_u_surrogate(0)_ -6387.4267519842724
     w(789) c_u_surrogate(1)_ -120.47629305845065
     w(789) c_u_surrogate(2)_ -1284.6288745052843
     w(789) c_u_surrogate(3)_ -22715.341051855954
     w(790) c_e_flow(177)_ -0.02375
     w(790) c_e_flow(196)_ -0.02375
     w(790) c_e_flow(197)_ 1
     w(790) c_e_flow(198)_ -0.02375
     w(790) c_e_flow(217)_ -0.87875000000000003
     w(790) c_u_surrogate(0)_ -6387.4267519842724
     w(790) c_u_surrogate(1)_ -170.37920758769647
     w(790) c_u_surrogate(2)_ -908.36978847072896
     w(790) c_u_surrogate(3)_ -22715.341051855954
     w(791) c_e_flow(177)_ -0.02375
     w(791) c_e_flow(196)_ -0.87875000000000003
     w(791) c_e_flow(197)_ 1
     w(791) c_e_flow(198)_ -0.02375
     w(791) c_e_flow(217)_ -0.02375
     w(791) c_u_surrogate(0)_ -6387.4267519842724
     w(791) c_u_surrogate(1)_ -170.37920758769647
     w(791) c_u_surrogate(2)_ -1284.6288745052843
     w(791) c_u_surrogate(3)_ -16062.171694732509
     w(792) c_e_flow(178)_ -0.87875000000000003
     w(792) c_e_flow(197)_ -0.02375
     w(792) c_e_flow(198)_ 1
     w(792) c_e_flow(199)_ -0.02375
     w(792) c_e_flow(218)_ -0.02375
     w(792) c_u_surrogate(0)_ -5408.6853617311162
     w(792) c_u_surrogate(1)_ -151.2381225722435
     w(792) c_u_surrogate(2)_ -1650.534873358107
     w(792) c_u_surrogate(3)_ -33338.451156392548
     w(793) c_e_flow(178)_ -0.02375
     w(793) c_e_flow(197)_ -0.02375
     w(793) c_e_flow(198)_ 1
     w(793) c_e_flow(199)_ -0.87875000000000003
     w(793) c_e_flow(218)_ -0.02375
     w(793) c_u_surrogate(0)_ -7649.0361931689731
     w(793) c_u_surrogate(1)_ -106.94150204475564
     w(793) c_u_surrogate(2)_ -1650.534873358107
     w(793) c_u_surrogate(3)_ -33338.451156392548
     w(794) c_e_flow(178)_ -0.02375
     w(794) c_e_flow(197)_ -0.02375
     w(794) c_e_flow(198)_ 1
     w(794) c_e_flow(199)_ -0.02375
     w(794) c_e_flow(218)_ -0.87875000000000003
     w(794) c_u_surrogate(0)_ -7649.0361931689731
     w(794) c_u_surrogate(1)_ -151.2381225722435
     w(794) c_u_surrogate(2)_ -1167.1044015363971
     w(794) c_u_surrogate(3)_ -33338.451156392548
     w(795) c_e_flow(178)_ -0.02375
     w(795) c_e_flow(197)_ -0.87875000000000003
     w(795) c_e_flow(198)_ 1
     w(795) c_e_flow(199)_ -0.02375
     w(795) c_e_flow(218)_ -0.02375
     w(795) c_u_surrogate(0)_ -7649.0361931689731
     w(795) c_u_surrogate(1)_ -151.2381225722435
     w(795) c_u_surrogate(2)_ -1650.534873358107
     w(795) c_u_surrogate(3)_ -23573.844886941672
     w(796) c_e_flow(179)_ -0.87875000000000003
     w(796) c_e_flow(198)_ -0.02375
     w(796) c_e_flow(199)_ 0.97624999999999995
     w(796) c_e_flow(219)_ -0.02375
     w(796) c_u_surrogate(0)_ -6027.2381939789457
     w(796) c_u_surrogate(1)_ -120.3412970854526
     w(796) c_u_surrogate(2)_ -1939.1265791658045
     w(796) c_u_surrogate(3)_ -47932.484276559844
     w(797) c_e_flow(179)_ -0.02375
     w(797) c_e_flow(198)_ -0.02375
     w(797) c_e_flow(199)_ 0.12124999999999997
     w(797) c_e_flow(219)_ -0.02375
     w(797) c_u_surrogate(0)_ -8523.8019975781444
     w(797) c_u_surrogate(1)_ -85.094147225908443
     w(797) c_u_surrogate(2)_ -1939.1265791658045
     w(797) c_u_surrogate(3)_ -47932.484276559844
     w(798) c_e_flow(179)_ -0.02375
     w(798) c_e_flow(198)_ -0.02375
     w(798) c_e_flow(199)_ 0.97624999999999995
     w(798) c_e_flow(219)_ -0.87875000000000003
     w(798) c_u_surrogate(0)_ -8523.8019975781444
     w(798) c_u_surrogate(1)_ -120.3412970854526
     w(798) c_u_surrogate(2)_ -1371.169553707213
     w(798) c_u_surrogate(3)_ -47932.484276559844
     w(799) c_e_flow(179)_ -0.02375
     w(799) c_e_flow(198)_ -0.87875000000000003
     w(799) c_e_flow(199)_ 0.97624999999999995
     w(799) c_e_flow(219)_ -0.02375
     w(799) c_u_surrogate(0)_ -8523.8019975781444
     w(799) c_u_surrogate(1)_ -120.3412970854526
     w(799) c_u_surrogate(2)_ -1939.1265791658045
     w(799) c_u_surrogate(3)_ -33893.384671073029
     w(800) c_e_flow(180)_ -0.87875000000000003
     w(800) c_e_flow(200)_ 0.97624999999999995
     w(800) c_e_flow(201)_ -0.02375
     w(800) c_e_flow(220)_ -0.02375
     w(800) c_u_surrogate(0)_ -326.77288957717712
     w(800) c_u_surrogate(1)_ -387.33696093249068
     w(800) c_u_surrogate(2)_ -32.133640516212175
     w(800) c_u_surrogate(3)_ -63.436425684313576
     w(801) c_e_flow(180)_ -0.02375
     w(801) c_e_flow(200)_ 0.97624999999999995
     w(801) c_e_flow(201)_ -0.87875000000000003
     w(801) c_e_flow(220)_ -0.02375
     w(801) c_u_surrogate(0)_ -462.12665225588967
     w(801) c_u_surrogate(1)_ -273.88859167955297
     w(801) c_u_surrogate(2)_ -32.133640516212175
     w(801) c_u_surrogate(3)_ -63.436425684313576
     w(802) c_e_flow(180)_ -0.02375
     w(802) c_e_flow(200)_ 0.97624999999999995
     w(802) c_e_flow(201)_ -0.02375
     w(802) c_e_flow(220)_ -0.87875000000000003
     w(802) c_u_surrogate(0)_ -462.12665225588967
     w(802) c_u_surrogate(1)_ -387.33696093249068
     w(802) c_u_surrogate(2)_ -22.721915113224423
     w(802) c_u_surrogate(3)_ -63.436425684313576
     w(803) c_e_flow(180)_ -0.02375
     w(803) c_e_flow(200)_ 0.12124999999999997
     w(803) c_e_flow(201)_ -0.02375
     w(803) c_e_flow(220)_ -0.02375
     w(803) c_u_surrogate(0)_ -462.12665225588967
     w(803) c_u_surrogate(1)_ -387.33696093249068
     w(803) c_u_surrogate(2)_ -32.133640516212175
     w(803) c_u_surrogate(3)_ -44.856326775614605
     w(804) c_e_flow(181)_ -0.87875000000000003
     w(804) c_e_flow(200)_ -0.02375
     w(804) c_e_flow(201)_ 1
     w(804) c_e_flow(202)_ -0.02375
     w(804) c_e_flow(221)_ -0.02375
     w(804) c_u_surrogate(0)_ -338.4567098112804
     w(804) c_u_surrogate(1)_ -307.61103959205116
     w(804) c_u_surrogate(2)_ -33.546562508333558
     w(804) c_u_surrogate(3)_ -87.11666455999611
     w(805) c_e_flow(181)_ -0.02375
     w(805) c_e_flow(200)_ -0.02375
     w(805) c_e_flow(201)_ 1
     w(805) c_e_flow(202)_ -0.87875000000000003
     w(805) c_e_flow(221)_ -0.02375
     w(805) c_u_surrogate(0)_ -478.65006929128776
     w(805) c_u_surrogate(1)_ -217.51385206338293
     w(805) c_u_surrogate(2)_ -33.546562508333558
     w(805) c_u_surrogate(3)_ -87.11666455999611
     w(806) c_e_flow(181)_ -0.02375
     w(806) c_e_flow(200)_ -0.02375
     w(806) c_e_flow(201)_ 1
     w(806) c_e_flow(202)_ -0.02375
     w(806) c_e_flow(221)_ -0.87875000000000003
     w(806) c_u_surrogate(0)_ -478.65006929128776
     w(806) c_u_surrogate(1)_ -307.61103959205116
     w(806) c_u_surrogate(2)_ -23.721001835141056
     w(806) c_u_surrogate(3)_ -87.11666455999611
     w(807) c_e_flow(181)_ -0.02375
     w(807) c_e_flow(200)_ -0.87875000000000003
     w(807) c_e_flow(201)_ 1
     w(807) c_e_flow(202)_ -0.02375
     w(807) c_e_flow(221)_ -0.02375
     w(807) c_u_surrogate(0)_ -478.65006929128776
     w(807) c_u_surrogate(1)_ -307.61103959205116
     w(807) c_u_surrogate(2)_ -33.546562508333558
     w(807) c_u_surrogate(3)_ -61.600784264727025
     w(808) c_e_flow(182)_ -0.87875000000000003
     w(808) c_e_flow(201)_ -0.02375
     w(808) c_e_flow(202)_ 1
     w(808) c_e_flow(203)_ -0.02375
     w(808) c_e_flow(222)_ -0.02375
     w(808) c_u_surrogate(0)_ -362.29772701669509
     w(808) c_u_surrogate(1)_ -258.39669169630724
     w(808) c_u_surrogate(2)_ -36.456153689642804
     w(808) c_u_surrogate(3)_ -120.01687374356177
     w(809) c_e_flow(182)_ -0.02375
     w(809) c_e_flow(201)_ -0.02375
     w(809) c_e_flow(202)_ 1
     w(809) c_e_flow(203)_ -0.87875000000000003
     w(809) c_e_flow(222)_ -0.02375
     w(809) c_u_surrogate(0)_ -512.36635916395551
     w(809) c_u_surrogate(1)_ -182.71405293462851
     w(809) c_u_surrogate(2)_ -36.456153689642804
     w(809) c_u_surrogate(3)_ -120.01687374356177
     w(810) c_e_flow(182)_ -0.02375
     w(810) c_e_flow(201)_ -0.02375
     w(810) c_e_flow(202)_ 1
     w(810) c_e_flow(203)_ -0.02375
     w(810) c_e_flow(222)_ -0.87875000000000003
     w(810) c_u_surrogate(0)_ -512.36635916395551
     w(810) c_u_surrogate(1)_ -258.39669169630724
     w(810) c_u_surrogate(2)_ -25.778393489925403
     w(810) c_u_surrogate(3)_ -120.01687374356177
     w(811) c_e_flow(182)_ -0.02375
     w(811) c_e_flow(201)_ -0.87875000000000003
     w(811) c_e_flow(202)_ 1
     w(811) c_e_flow(203)_ -0.02375
     w(811) c_e_flow(222)_ -0.02375
     w(811) c_u_surrogate(0)_ -512.36635916395551
     w(811) c_u_surrogate(1)_ -258.39669169630724
     w(811) c_u_surrogate(2)_ -36.456153689642804
     w(811) c_u_surrogate(3)_ -84.864745280882246
     w(812) c_e_flow(183)_ -0.87875000000000003
     w(812) c_e_flow(202)_ -0.02375
     w(812) c_e_flow(203)_ 1
     w(812) c_e_flow(204)_ -0.02375
     w(812) c_e_flow(223)_ -0.02375
     w(812) c_u_surrogate(0)_ -399.3859259054986
     w(812) c_u_surrogate(1)_ -226.39931773333294
     w(812) c_u_surrogate(2)_ -41.054345614594126
     w(812) c_u_surrogate(3)_ -166.03654348244822
     w(813) c_e_flow(183)_ -0.02375
     w(813) c_e_flow(202)_ -0.02375
     w(813) c_e_flow(203)_ 1
     w(813) c_e_flow(204)_ -0.87875000000000003
     w(813) c_e_flow(223)_ -0.02375
     w(813) c_u_surrogate(0)_ -564.81699303649214
     w(813) c_u_surrogate(1)_ -160.0884928252475
     w(813) c_u_surrogate(2)_ -41.054345614594126
     w(813) c_u_surrogate(3)_ -166.03654348244822
     w(814) c_e_flow(183)_ -0.02375
     w(814) c_e_flow(202)_ -0.02375
     w(814) c_e_flow(203)_ 1
     w(814) c_e_flow(204)_ -0.02375
     w(814) c_e_flow(223)_ -0.87875000000000003
     w(814) c_u_surrogate(0)_ -564.81699303649214
     w(814) c_u_surrogate(1)_ -226.39931773333294
     w(814) c_u_surrogate(2)_ -29.029806181255708
     w(814) c_u_surrogate(3)_ -166.03654348244822
     w(815) c_e_flow(183)_ -0.02375
     w(815) c_e_flow(202)_ -0.87875000000000003
     w(815) c_e_flow(203)_ 1
     w(815) c_e_flow(204)_ -0.02375
     w(815) c_e_flow(223)_ -0.02375
     w(815) c_u_surrogate(0)_ -564.81699303649214
     w(815) c_u_surrogate(1)_ -226.39931773333294
     w(815) c_u_surrogate(2)_ -41.054345614594126
     w(815) c_u_surrogate(3)_ -117.40556582121418
     w(816) c_e_flow(184)_ -0.87875000000000003
     w(816) c_e_flow(203)_ -0.02375
     w(816) c_e_flow(204)_ 1
     w(816) c_e_flow(205)_ -0.02375
     w(816) c_e_flow(224)_ -0.02375
     w(816) c_u_surrogate(0)_ -451.58490668602553
     w(816) c_u_surrogate(1)_ -205.13103040158344
     w(816) c_u_surrogate(2)_ -47.670140711206209
     w(816) c_u_surrogate(3)_ -230.85689882588042
     w(817) c_e_flow(184)_ -0.02375
     w(817) c_e_flow(203)_ -0.02375
     w(817) c_e_flow(204)_ 1
     w(817) c_e_flow(205)_ -0.87875000000000003
     w(817) c_e_flow(224)_ -0.02375
     w(817) c_u_surrogate(0)_ -638.63749959836593
     w(817) c_u_surrogate(1)_ -145.0495426287435
     w(817) c_u_surrogate(2)_ -47.670140711206209
     w(817) c_u_surrogate(3)_ -230.85689882588042
     w(818) c_e_flow(184)_ -0.02375
     w(818) c_e_flow(203)_ -0.02375
     w(818) c_e_flow(204)_ 1
     w(818) c_e_flow(205)_ -0.02375
     w(818) c_e_flow(224)_ -0.87875000000000003
     w(818) c_u_surrogate(0)_ -638.63749959836593
     w(818) c_u_surrogate(1)_ -205.13103040158344
     w(818) c_u_surrogate(2)_ -33.707879757010822
     w(818) c_u_surrogate(3)_ -230.85689882588042
     w(819) c_e_flow(184)_ -0.02375
     w(819) c_e_flow(203)_ -0.87875000000000003
     w(819) c_e_flow(204)_ 1
     w(819) c_e_flow(205)_ -0.02375
     w(819) c_e_flow(224)_ -0.02375
     w(819) c_u_surrogate(0)_ -638.63749959836593
     w(819) c_u_surrogate(1)_ -205.13103040158344
     w(819) c_u_surrogate(2)_ -47.670140711206209
     w(819) c_u_surrogate(3)_ -163.24047864347673
     w(820) c_e_flow(185)_ -0.87875000000000003
     w(820) c_e_flow(204)_ -0.02375
     w(820) c_e_flow(205)_ 1
     w(820) c_e_flow(206)_ -0.02375
     w(820) c_e_flow(225)_ -0.02375
     w(820) c_u_surrogate(0)_ -521.68257446875691
     w(820) c_u_surrogate(1)_ -191.04343315480975
     w(820) c_u_surrogate(2)_ -56.803214255521176
     w(820) c_u_surrogate(3)_ -322.77857050941742
     w(821) c_e_flow(185)_ -0.02375
     w(821) c_e_flow(204)_ -0.02375
     w(821) c_e_flow(205)_ 1
     w(821) c_e_flow(206)_ -0.87875000000000003
     w(821) c_e_flow(225)_ -0.02375
     w(821) c_u_surrogate(0)_ -737.77057206742813
     w(821) c_u_surrogate(1)_ -135.08810708492487
     w(821) c_u_surrogate(2)_ -56.803214255521176
     w(821) c_u_surrogate(3)_ -322.77857050941742
     w(822) c_e_flow(185)_ -0.02375
     w(822) c_e_flow(204)_ -0.02375
     w(822) c_e_flow(205)_ 1
     w(822) c_e_flow(206)_ -0.02375
     w(822) c_e_flow(225)_ -0.87875000000000003
     w(822) c_u_surrogate(0)_ -737.77057206742813
     w(822) c_u_surrogate(1)_ -191.04343315480975
     w(822) c_u_surrogate(2)_ -40.165937993271385
     w(822) c_u_surrogate(3)_ -322.77857050941742
     w(823) c_e_flow(185)_ -0.02375
     w(823) c_e_flow(204)_ -0.87875000000000003
     w(823) c_e_flow(205)_ 1
     w(823) c_e_flow(206)_ -0.02375
     w(823) c_e_flow(225)_ -0.02375
     w(823) c_u_surrogate(0)_ -737.77057206742813
     w(823) c_u_surrogate(1)_ -191.04343315480975
     w(823) c_u_surrogate(2)_ -56.803214255521176
     w(823) c_u_surrogate(3)_ -228.23891602890922
     w(824) c_e_flow(186)_ -0.87875000000000003
     w(824) c_e_flow(205)_ -0.02375
     w(824) c_e_flow(206)_ 1
     w(824) c_e_flow(207)_ -0.02375
     w(824) c_e_flow(226)_ -0.02375
     w(824) c_u_surrogate(0)_ -613.56688826291474
     w(824) c_u_surrogate(1)_ -182.05057277353279
     w(824) c_u_surrogate(2)_ -69.169463745741027
     w(824) c_u_surrogate(3)_ -453.96189957528662
     w(825) c_e_flow(186)_ -0.02375
     w(825) c_e_flow(205)_ -0.02375
     w(825) c_e_flow(206)_ 1
     w(825) c_e_flow(207)_ -0.87875000000000003
     w(825) c_e_flow(226)_ -0.02375
     w(825) c_u_surrogate(0)_ -867.71461480447147
     w(825) c_u_surrogate(1)_ -128.72919452706009
     w(825) c_u_surrogate(2)_ -69.169463745741027
     w(825) c_u_surrogate(3)_ -453.96189957528662
     w(826) c_e_flow(186)_ -0.02375
     w(826) c_e_flow(205)_ -0.02375
     w(826) c_e_flow(206)_ 1
     w(826) c_e_flow(207)_ -0.02375
     w(826) c_e_flow(226)_ -0.87875000000000003
     w(826) c_u_surrogate(0)_ -867.71461480447147
     w(826) c_u_surrogate(1)_ -182.05057277353279
     w(826) c_u_surrogate(2)_ -48.910196865650526
     w(826) c_u_surrogate(3)_ -453.96189957528662
     w(827) c_e_flow(186)_ -0.02375
     w(827) c_e_flow(205)_ -0.87875000000000003
     w(827) c_e_flow(206)_ 1
     w(827) c_e_flow(207)_ -0.02375
     w(827) c_e_flow(226)_ -0.02375
     w(827) c_u_surrogate(0)_ -867.71461480447147
     w(827) c_u_surrogate(1)_ -182.05057277353279
     w(827) c_u_surrogate(2)_ -69.169463745741027
     w(827) c_u_surrogate(3)_ -320.99953759001164
     w(828) c_e_flow(187)_ -0.87875000000000003
     w(828) c_e_flow(206)_ -0.02375
     w(828) c_e_flow(207)_ 1
     w(828) c_e_flow(208)_ -0.02375
     w(828) c_e_flow(227)_ -0.02375
     w(828) c_u_surrogate(0)_ -732.45817579614243
     w(828) c_u_surrogate(1)_ -176.8658038626717
     w(828) c_u_surrogate(2)_ -85.765667781207725
     w(828) c_u_surrogate(3)_ -642.26980970272211
     w(829) c_e_flow(187)_ -0.02375
     w(829) c_e_flow(206)_ -0.02375
     w(829) c_e_flow(207)_ 1
     w(829) c_e_flow(208)_ -0.87875000000000003
     w(829) c_e_flow(227)_ -0.02375
     w(829) c_u_surrogate(0)_ -1035.8522860819614
     w(829) c_u_surrogate(1)_ -125.06300927130502
     w(829) c_u_surrogate(2)_ -85.765667781207725
     w(829) c_u_surrogate(3)_ -642.26980970272211
     w(830) c_e_flow(187)_ -0.02375
     w(830) c_e_flow(206)_ -0.02375
     w(830) c_e_flow(207)_ 1
     w(830) c_e_flow(208)_ -0.02375
     w(830) c_e_flow(227)_ -0.87875000000000003
     w(830) c_u_surrogate(0)_ -1035.8522860819614
     w(830) c_u_surrogate(1)_ -176.8658038626717
     w(830) c_u_surrogate(2)_ -60.645485281084575
     w(830) c_u_surrogate(3)_ -642.26980970272211
     w(831) c_e_flow(187)_ -0.02375
     w(831) c_e_flow(206)_ -0.87875000000000003
     w(831) c_e_flow(207)_ 1
     w(831) c_e_flow(208)_ -0.02375
     w(831) c_e_flow(227)_ -0.02375
     w(831) c_u_surrogate(0)_ -1035.8522860819614
     w(831) c_u_surrogate(1)_ -176.8658038626717
     w(831) c_u_surrogate(2)_ -85.765667781207725
     w(831) c_u_surrogate(3)_ -454.15333779218821
     w(832) c_e_flow(188)_ -0.87875000000000003
     w(832) c_e_flow(207)_ -0.02375
     w(832) c_e_flow(208)_ 1
     w(832) c_e_flow(209)_ -0.02375
     w(832) c_e_flow(228)_ -0.02375
     w(832) c_u_surrogate(0)_ -885.22227321181958
     w(832) c_u_surrogate(1)_ -174.66960475114172
     w(832) c_u_surrogate(2)_ -107.9605925205658
     w(832) c_u_surrogate(3)_ -914.01232718139113
     w(833) c_e_flow(188)_ -0.02375
     w(833) c_e_flow(207)_ -0.02375
     w(833) c_e_flow(208)_ 1
     w(833) c_e_flow(209)_ -0.87875000000000003
     w(833) c_e_flow(228)_ -0.02375
     w(833) c_u_surrogate(0)_ -1251.8933444908967
     w(833) c_u_surrogate(1)_ -123.5100619867063
     w(833) c_u_surrogate(2)_ -107.9605925205658
     w(833) c_u_surrogate(3)_ -914.01232718139113
     w(834) c_e_flow(188)_ -0.02375
     w(834) c_e_flow(207)_ -0.02375
     w(834) c_e_flow(208)_ 1
     w(834) c_e_flow(209)_ -0.02375
     w(834) c_e_flow(228)_ -0.87875000000000003
     w(834) c_u_surrogate(0)_ -1251.8933444908967
     w(834) c_u_surrogate(1)_ -174.66960475114172
     w(834) c_u_surrogate(2)_ -76.339667072209735
     w(834) c_u_surrogate(3)_ -914.01232718139113
     w(835) c_e_flow(188)_ -0.02375
     w(835) c_e_flow(207)_ -0.87875000000000003
     w(835) c_e_flow(208)_ 1
     w(835) c_e_flow(209)_ -0.02375
     w(835) c_e_flow(228)_ -0.02375
     w(835) c_u_surrogate(0)_ -1251.8933444908967
     w(835) c_u_surrogate(1)_ -174.66960475114172
     w(835) c_u_surrogate(2)_ -107.9605925205658
     w(835) c_u_surrogate(3)_ -646.30431463805905
     w(836) c_e_flow(189)_ -0.87875000000000003
     w(836) c_e_flow(208)_ -0.02375
     w(836) c_e_flow(209)_ 1
     w(836) c_e_flow(210)_ -0.02375
     w(836) c_e_flow(229)_ -0.02375
     w(836) c_u_surrogate(0)_ -1080.7861583751933
     w(836) c_u_surrogate(1)_ -174.92872171000812
     w(836) c_u_surrogate(2)_ -137.62159416150129
     w(836) c_u_surrogate(3)_ -1308.0407347579223
     w(837) c_e_flow(189)_ -0.02375
     w(837) c_e_flow(208)_ -0.02375
     w(837) c_e_flow(209)_ 1
     w(837) c_e_flow(210)_ -0.87875000000000003
     w(837) c_e_flow(229)_ -0.02375
     w(837) c_u_surrogate(0)_ -1528.4624431993143
     w(837) c_u_surrogate(1)_ -123.69328534544117
     w(837) c_u_surrogate(2)_ -137.62159416150129
     w(837) c_u_surrogate(3)_ -1308.0407347579223
     w(838) c_e_flow(189)_ -0.02375
     w(838) c_e_flow(208)_ -0.02375
     w(838) c_e_flow(209)_ 1
     w(838) c_e_flow(210)_ -0.02375
     w(838) c_e_flow(229)_ -0.87875000000000003
     w(838) c_u_surrogate(0)_ -1528.4624431993143
     w(838) c_u_surrogate(1)_ -174.92872171000812
     w(838) c_u_surrogate(2)_ -97.313162469300551
     w(838) c_u_surrogate(3)_ -1308.0407347579223
     w(839) c_e_flow(189)_ -0.02375
     w(839) c_e_flow(208)_ -0.87875000000000003
     w(839) c_e_flow(209)_ 1
     w(839) c_e_flow(210)_ -0.02375
     w(839) c_e_flow(229)_ -0.02375
     w(839) c_u_surrogate(0)_ -1528.4624431993143
     w(839) c_u_surrogate(1)_ -174.92872171000812
     w(839) c_u_surrogate(2)_ -137.62159416150129
     w(839) c_u_surrogate(3)_ -924.92447361556094
     w(840) c_e_flow(190)_ -0.87875000000000003
     w(840) c_e_flow(209)_ -0.02375
     w(840) c_e_flow(210)_ 1
     w(840) c_e_flow(211)_ -0.02375
     w(840) c_e_flow(230)_ -0.02375
     w(840) c_u_surrogate(0)_ -1330.6778523816615
     w(840) c_u_surrogate(1)_ -177.28879110409804
     w(840) c_u_surrogate(2)_ -177.2887911040981
     w(840) c_u_surrogate(3)_ -1881.862665987647
     w(841) c_e_flow(190)_ -0.02375
     w(841) c_e_flow(209)_ -0.02375
     w(841) c_e_flow(210)_ 1
     w(841) c_e_flow(211)_ -0.87875000000000003
     w(841) c_e_flow(230)_ -0.02375
     w(841) c_u_surrogate(0)_ -1881.8626659876491
     w(841) c_u_surrogate(1)_ -125.36210641807298
     w(841) c_u_surrogate(2)_ -177.2887911040981
     w(841) c_u_surrogate(3)_ -1881.862665987647
     w(842) c_e_flow(190)_ -0.02375
     w(842) c_e_flow(209)_ -0.02375
     w(842) c_e_flow(210)_ 1
     w(842) c_e_flow(211)_ -0.02375
     w(842) c_e_flow(230)_ -0.87875000000000003
     w(842) c_u_surrogate(0)_ -1881.8626659876491
     w(842) c_u_surrogate(1)_ -177.28879110409804
     w(842) c_u_surrogate(2)_ -125.36210641807304
     w(842) c_u_surrogate(3)_ -1881.862665987647
     w(843) c_e_flow(190)_ -0.02375
     w(843) c_e_flow(209)_ -0.87875000000000003
     w(843) c_e_flow(210)_ 1
     w(843) c_e_flow(211)_ -0.02375
     w(843) c_e_flow(230)_ -0.02375
     w(843) c_u_surrogate(0)_ -1881.8626659876491
     w(843) c_u_surrogate(1)_ -177.28879110409804
     w(843) c_u_surrogate(2)_ -177.2887911040981
     w(843) c_u_surrogate(3)_ -1330.6778523816602
     w(844) c_e_flow(191)_ -0.87875000000000003
     w(844) c_e_flow(210)_ -0.02375
     w(844) c_e_flow(211)_ 1
     w(844) c_e_flow(212)_ -0.02375
     w(844) c_e_flow(231)_ -0.02375
     w(844) c_u_surrogate(0)_ -1649.7077258125444
     w(844) c_u_surrogate(1)_ -181.49959065420566
     w(844) c_u_surrogate(2)_ -230.41288128961173
     w(844) c_u_surrogate(3)_ -2720.7817991713059
     w(845) c_e_flow(191)_ -0.02375
     w(845) c_e_flow(210)_ -0.02375
     w(845) c_e_flow(211)_ 1
     w(845) c_e_flow(212)_ -0.87875000000000003
     w(845) c_e_flow(231)_ -0.02375
     w(845) c_u_surrogate(0)_ -2333.0390397957754
     w(845) c_u_surrogate(1)_ -128.33959133417136
     w(845) c_u_surrogate(2)_ -230.41288128961173
     w(845) c_u_surrogate(3)_ -2720.7817991713059
     w(846) c_e_flow(191)_ -0.02375
     w(846) c_e_flow(210)_ -0.02375
     w(846) c_e_flow(211)_ 1
     w(846) c_e_flow(212)_ -0.02375
     w(846) c_e_flow(231)_ -0.87875000000000003
     w(846) c_u_surrogate(0)_ -2333.0390397957754
     w(846) c_u_surrogate(1)_ -181.49959065420566
     w(846) c_u_surrogate(2)_ -162.92651083261546
     w(846) c_u_surrogate(3)_ -2720.7817991713059
     w(847) c_e_flow(191)_ -0.02375
     w(847) c_e_flow(210)_ -0.87875000000000003
     w(847) c_e_flow(211)_ 1
     w(847) c_e_flow(212)_ -0.02375
     w(847) c_e_flow(231)_ -0.02375
     w(847) c_u_surrogate(0)_ -2333.0390397957754
     w(847) c_u_surrogate(1)_ -181.49959065420566
     w(847) c_u_surrogate(2)_ -230.41288128961173
     w(847) c_u_surrogate(3)_ -1923.8832603229657
     w(848) c_e_flow(192)_ -0.87875000000000003
     w(848) c_e_flow(211)_ -0.02375
     w(848) c_e_flow(212)_ 1
     w(848) c_e_flow(213)_ -0.02375
     w(848) c_e_flow(232)_ -0.02375
     w(848) c_u_surrogate(0)_ -2056.7788447370981
     w(848) c_u_surrogate(1)_ -187.34077179096246
     w(848) c_u_surrogate(2)_ -301.67652238730278
     w(848) c_u_surrogate(3)_ -3951.5502404485201
     w(849) c_e_flow(192)_ -0.02375
     w(849) c_e_flow(211)_ -0.02375
     w(849) c_e_flow(212)_ 1
     w(849) c_e_flow(213)_ -0.87875000000000003
     w(849) c_e_flow(232)_ -0.02375
     w(849) c_u_surrogate(0)_ -2908.7245370292703
     w(849) c_u_surrogate(1)_ -132.46993012611105
     w(849) c_u_surrogate(2)_ -301.67652238730278
     w(849) c_u_surrogate(3)_ -3951.5502404485201
     w(850) c_e_flow(192)_ -0.02375
     w(850) c_e_flow(211)_ -0.02375
     w(850) c_e_flow(212)_ 1
     w(850) c_e_flow(213)_ -0.02375
     w(850) c_e_flow(232)_ -0.87875000000000003
     w(850) c_u_surrogate(0)_ -2908.7245370292703
     w(850) c_u_surrogate(1)_ -187.34077179096246
     w(850) c_u_surrogate(2)_ -213.31751470483709
     w(850) c_u_surrogate(3)_ -3951.5502404485201
     w(851) c_e_flow(192)_ -0.02375
     w(851) c_e_flow(211)_ -0.87875000000000003
     w(851) c_e_flow(212)_ 1
     w(851) c_e_flow(213)_ -0.02375
     w(851) c_e_flow(232)_ -0.02375
     w(851) c_u_surrogate(0)_ -2908.7245370292703
     w(851) c_u_surrogate(1)_ -187.34077179096246
     w(851) c_u_surrogate(2)_ -301.67652238730278
     w(851) c_u_surrogate(3)_ -2794.1679712204805
     w(852) c_e_flow(193)_ -0.87875000000000003
     w(852) c_e_flow(212)_ -0.02375
     w(852) c_e_flow(213)_ 1
     w(852) c_e_flow(214)_ -0.02375
     w(852) c_e_flow(233)_ -0.02375
     w(852) c_u_surrogate(0)_ -2575.6951103092979
     w(852) c_u_surrogate(1)_ -194.50123585797269
     w(852) c_u_surrogate(2)_ -397.41717024587967
     w(852) c_u_surrogate(3)_ -5762.6880225816403
     w(853) c_e_flow(193)_ -0.02375
     w(853) c_e_flow(212)_ -0.02375
     w(853) c_e_flow(213)_ 1
     w(853) c_e_flow(214)_ -0.87875000000000003
     w(853) c_e_flow(233)_ -0.02375
     w(853) c_u_surrogate(0)_ -3642.5829575374737
     w(853) c_u_surrogate(1)_ -137.53314282433655
     w(853) c_u_surrogate(2)_ -397.41717024587967
     w(853) c_u_surrogate(3)_ -5762.6880225816403
     w(854) c_e_flow(193)_ -0.02375
     w(854) c_e_flow(212)_ -0.02375
     w(854) c_e_flow(213)_ 1
     w(854) c_e_flow(214)_ -0.02375
     w(854) c_e_flow(233)_ -0.87875000000000003
     w(854) c_u_surrogate(0)_ -3642.5829575374737
     w(854) c_u_surrogate(1)_ -194.50123585797269
     w(854) c_u_surrogate(2)_ -281.01637604083015
     w(854) c_u_surrogate(3)_ -5762.6880225816403
     w(855) c_e_flow(193)_ -0.02375
     w(855) c_e_flow(212)_ -0.87875000000000003
     w(855) c_e_flow(213)_ 1
     w(855) c_e_flow(214)_ -0.02375
     w(855) c_e_flow(233)_ -0.02375
     w(855) c_u_surrogate(0)_ -3642.5829575374737
     w(855) c_u_surrogate(1)_ -194.50123585797269
     w(855) c_u_surrogate(2)_ -397.41717024587967
     w(855) c_u_surrogate(3)_ -4074.8357786299744
     w(856) c_e_flow(194)_ -0.87875000000000003
     w(856) c_e_flow(213)_ -0.02375
     w(856) c_e_flow(214)_ 1
     w(856) c_e_flow(215)_ -0.02375
     w(856) c_e_flow(234)_ -0.02375
     w(856) c_u_surrogate(0)_ -3235.4157044652925
     w(856) c_u_surrogate(1)_ -202.31498140184698
     w(856) c_u_surrogate(2)_ -526.13466981863462
     w(856) c_u_surrogate(3)_ -8434.3827859728262
     w(857) c_e_flow(194)_ -0.02375
     w(857) c_e_flow(213)_ -0.02375
     w(857) c_e_flow(214)_ 1
     w(857) c_e_flow(215)_ -0.87875000000000003
     w(857) c_e_flow(234)_ -0.02375
     w(857) c_u_surrogate(0)_ -4575.5687691697176
     w(857) c_u_surrogate(1)_ -143.05829528487627
     w(857) c_u_surrogate(2)_ -526.13466981863462
     w(857) c_u_surrogate(3)_ -8434.3827859728262
     w(858) c_e_flow(194)_ -0.02375
     w(858) c_e_flow(213)_ -0.02375
     w(858) c_e_flow(214)_ 1
     w(858) c_e_flow(215)_ -0.02375
     w(858) c_e_flow(234)_ -0.87875000000000003
     w(858) c_u_surrogate(0)_ -4575.5687691697176
     w(858) c_u_surrogate(1)_ -202.31498140184698
     w(858) c_u_surrogate(2)_ -372.03339284610172
     w(858) c_u_surrogate(3)_ -8434.3827859728262
     w(859) c_e_flow(194)_ -0.02375
     w(859) c_e_flow(213)_ -0.87875000000000003
     w(859) c_e_flow(214)_ 1
     w(859) c_e_flow(215)_ -0.02375
     w(859) c_e_flow(234)_ -0.02375
     w(859) c_u_surrogate(0)_ -4575.5687691697176
     w(859) c_u_surrogate(1)_ -202.31498140184698
     w(859) c_u_surrogate(2)_ -526.13466981863462
     w(859) c_u_surrogate(3)_ -5964.0092630844692
     w(860) c_e_flow(195)_ -0.87875000000000003
     w(860) c_e_flow(214)_ -0.02375
     w(860) c_e_flow(215)_ 1
     w(860) c_e_flow(216)_ -0.02375
     w(860) c_e_flow(235)_ -0.02375
     w(860) c_u_surrogate(0)_ -4067.8099674786217
     w(860) c_u_surrogate(1)_ -209.16311318325216
     w(860) c_u_surrogate(2)_ -698.88027239705002
     w(860) c_u_surrogate(3)_ -12381.087071719307
     w(861) c_e_flow(195)_ -0.02375
     w(861) c_e_flow(214)_ -0.02375
     w(861) c_e_flow(215)_ 1
     w(861) c_e_flow(216)_ -0.87875000000000003
     w(861) c_e_flow(235)_ -0.02375
     w(861) c_u_surrogate(0)_ -5752.7520251647256
     w(861) c_u_surrogate(1)_ -147.90065570596698
     w(861) c_u_surrogate(2)_ -698.88027239705002
     w(861) c_u_surrogate(3)_ -12381.087071719307
     w(862) c_e_flow(195)_ -0.02375
     w(862) c_e_flow(214)_ -0.02375
     w(862) c_e_flow(215)_ 1
     w(862) c_e_flow(216)_ -0.02375
     w(862) c_e_flow(235)_ -0.87875000000000003
     w(862) c_u_surrogate(0)_ -5752.7520251647256
     w(862) c_u_surrogate(1)_ -209.16311318325216
     w(862) c_u_surrogate(2)_ -494.18297984945559
     w(862) c_u_surrogate(3)_ -12381.087071719307
     w(863) c_e_flow(195)_ -0.02375
     w(863) c_e_flow(214)_ -0.87875000000000003
     w(863) c_e_flow(215)_ 1
     w(863) c_e_flow(216)_ -0.02375
     w(863) c_e_flow(235)_ -0.02375
     w(863) c_u_surrogate(0)_ -5752.7520251647256
     w(863) c_u_surrogate(1)_ -209.16311318325216
     w(863) c_u_surrogate(2)_ -698.88027239705002
     w(863) c_u_surrogate(3)_ -8754.7506268738161
     w(864) c_e_flow(196)_ -0.87875000000000003
     w(864) c_e_flow(215)_ -0.02375
     w(864) c_e_flow(216)_ 1
     w(864) c_e_flow(217)_ -0.02375
     w(864) c_e_flow(236)_ -0.02375
     w(864) c_u_surrogate(0)_ -5096.6917879682615
     w(864) c_u_surrogate(1)_ -211.38528355355021
     w(864) c_u_surrogate(2)_ -928.47474582655911
     w(864) c_u_surrogate(3)_ -18206.705077594459
     w(865) c_e_flow(196)_ -0.02375
     w(865) c_e_flow(215)_ -0.02375
     w(865) c_e_flow(216)_ 1
     w(865) c_e_flow(217)_ -0.87875000000000003
     w(865) c_e_flow(236)_ -0.02375
     w(865) c_u_surrogate(0)_ -7207.8106497802937
     w(865) c_u_surrogate(1)_ -149.47196744375651
     w(865) c_u_surrogate(2)_ -928.47474582655911
     w(865) c_u_surrogate(3)_ -18206.705077594459
     w(866) c_e_flow(196)_ -0.02375
     w(866) c_e_flow(215)_ -0.02375
     w(866) c_e_flow(216)_ 1
     w(866) c_e_flow(217)_ -0.02375
     w(866) c_e_flow(236)_ -0.87875000000000003
     w(866) c_u_surrogate(0)_ -7207.8106497802937
     w(866) c_u_surrogate(1)_ -211.38528355355021
     w(866) c_u_surrogate(2)_ -656.53078893441614
     w(866) c_u_surrogate(3)_ -18206.705077594459
     w(867) c_e_flow(196)_ -0.02375
     w(867) c_e_flow(215)_ -0.87875000000000003
     w(867) c_e_flow(216)_ 1
     w(867) c_e_flow(217)_ -0.02375
     w(867) c_e_flow(236)_ -0.02375
     w(867) c_u_surrogate(0)_ -7207.8106497802937
     w(867) c_u_surrogate(1)_ -211.38528355355021
     w(867) c_u_surrogate(2)_ -928.47474582655911
     w(867) c_u_surrogate(3)_ -12874.084623430588
     w(868) c_e_flow(197)_ -0.87875000000000003
     w(868) c_e_flow(216)_ -0.02375
     w(868) c_e_flow(217)_ 1
     w(868) c_e_flow(218)_ -0.02375
     w(868) c_e_flow(237)_ -0.02375
     w(868) c_u_surrogate(0)_ -6301.1835931489231
     w(868) c_u_surrogate(1)_ -202.65224740323296
     w(868) c_u_surrogate(2)_ -1223.0706435286932
     w(868) c_u_surrogate(3)_ -26754.612809394097
     w(869) c_e_flow(197)_ -0.02375
     w(869) c_e_flow(216)_ -0.02375
     w(869) c_e_flow(217)_ 1
     w(869) c_e_flow(218)_ -0.87875000000000003
     w(869) c_e_flow(237)_ -0.02375
     w(869) c_u_surrogate(0)_ -8911.2192964340375
     w(869) c_u_surrogate(1)_ -143.29677836151993
     w(869) c_u_surrogate(2)_ -1223.0706435286932
     w(869) c_u_surrogate(3)_ -26754.612809394097
     w(870) c_e_flow(197)_ -0.02375
     w(870) c_e_flow(216)_ -0.02375
     w(870) c_e_flow(217)_ 1
     w(870) c_e_flow(218)_ -0.02375
     w(870) c_e_flow(237)_ -0.87875000000000003
     w(870) c_u_surrogate(0)_ -8911.2192964340375
     w(870) c_u_surrogate(1)_ -202.65224740323296
     w(870) c_u_surrogate(2)_ -864.8415459093336
     w(870) c_u_surrogate(3)_ -26754.612809394097
     w(871) c_e_flow(197)_ -0.02375
     w(871) c_e_flow(216)_ -0.87875000000000003
     w(871) c_e_flow(217)_ 1
     w(871) c_e_flow(218)_ -0.02375
     w(871) c_e_flow(237)_ -0.02375
     w(871) c_u_surrogate(0)_ -8911.2192964340375
     w(871) c_u_surrogate(1)_ -202.65224740323296
     w(871) c_u_surrogate(2)_ -1223.0706435286932
     w(871) c_u_surrogate(3)_ -18918.368145543034
     w(872) c_e_flow(198)_ -0.87875000000000003
     w(872) c_e_flow(217)_ -0.02375
     w(872) c_e_flow(218)_ 1
     w(872) c_e_flow(219)_ -0.02375
     w(872) c_e_flow(238)_ -0.02375
     w(872) c_u_surrogate(0)_ -7525.1980701671437
     w(872) c_u_surrogate(1)_ -177.70261737325677
     w(872) c_u_surrogate(2)_ -1559.4221281896657
     w(872) c_u_surrogate(3)_ -39066.528118280061
     w(873) c_e_flow(198)_ -0.02375
     w(873) c_e_flow(217)_ -0.02375
     w(873) c_e_flow(218)_ 1
     w(873) c_e_flow(219)_ -0.87875000000000003
     w(873) c_e_flow(238)_ -0.02375
     w(873) c_u_surrogate(0)_ -10642.237170374217
     w(873) c_u_surrogate(1)_ -125.65472577922826
     w(873) c_u_surrogate(2)_ -1559.4221281896657
     w(873) c_u_surrogate(3)_ -39066.528118280061
     w(874) c_e_flow(198)_ -0.02375
     w(874) c_e_flow(217)_ -0.02375
     w(874) c_e_flow(218)_ 1
     w(874) c_e_flow(219)_ -0.02375
     w(874) c_e_flow(238)_ -0.87875000000000003
     w(874) c_u_surrogate(0)_ -10642.237170374217
     w(874) c_u_surrogate(1)_ -177.70261737325677
     w(874) c_u_surrogate(2)_ -1102.6779615752703
     w(874) c_u_surrogate(3)_ -39066.528118280061
     w(875) c_e_flow(198)_ -0.02375
     w(875) c_e_flow(217)_ -0.87875000000000003
     w(875) c_e_flow(218)_ 1
     w(875) c_e_flow(219)_ -0.02375
     w(875) c_e_flow(238)_ -0.02375
     w(875) c_u_surrogate(0)_ -10642.237170374217
     w(875) c_u_surrogate(1)_ -177.70261737325677
     w(875) c_u_surrogate(2)_ -1559.4221281896657
     w(875) c_u_surrogate(3)_ -27624.206949850766
     w(876) c_e_flow(199)_ -0.87875000000000003
     w(876) c_e_flow(218)_ -0.02375
     w(876) c_e_flow(219)_ 0.97624999999999995
     w(876) c_e_flow(239)_ -0.02375
     w(876) c_u_surrogate(0)_ -8370.9157529503118
     w(876) c_u_surrogate(1)_ -140.5061706866081
     w(876) c_u_surrogate(2)_ -1821.4892715637618
     w(876) c_u_surrogate(3)_ -55964.244862785425
     w(877) c_e_flow(199)_ -0.02375
     w(877) c_e_flow(218)_ -0.02375
     w(877) c_e_flow(219)_ 0.12124999999999997
     w(877) c_e_flow(239)_ -0.02375
     w(877) c_u_surrogate(0)_ -11838.26258730492
     w(877) c_u_surrogate(1)_ -99.352866091055091
     w(877) c_u_surrogate(2)_ -1821.4892715637618
     w(877) c_u_surrogate(3)_ -55964.244862785425
     w(878) c_e_flow(199)_ -0.02375
     w(878) c_e_flow(218)_ -0.02375
     w(878) c_e_flow(219)_ 0.97624999999999995
     w(878) c_e_flow(239)_ -0.87875000000000003
     w(878) c_u_surrogate(0)_ -11838.26258730492
     w(878) c_u_surrogate(1)_ -140.5061706866081
     w(878) c_u_surrogate(2)_ -1287.9874157812808
     w(878) c_u_surrogate(3)_ -55964.244862785425
     w(879) c_e_flow(199)_ -0.02375
     w(879) c_e_flow(218)_ -0.87875000000000003
     w(879) c_e_flow(219)_ 0.97624999999999995
     w(879) c_e_flow(239)_ -0.02375
     w(879) c_u_surrogate(0)_ -11838.26258730492
     w(879) c_u_surrogate(1)_ -140.5061706866081
     w(879) c_u_surrogate(2)_ -1821.4892715637618
     w(879) c_u_surrogate(3)_ -39572.697046459973
     w(880) c_e_flow(200)_ -0.87875000000000003
     w(880) c_e_flow(220)_ 0.97624999999999995
     w(880) c_e_flow(221)_ -0.02375
     w(880) c_e_flow(240)_ -0.02375
     w(880) c_u_surrogate(0)_ -508.12572747421638
     w(880) c_u_surrogate(1)_ -553.75787104790959
     w(880) c_u_surrogate(2)_ -36.588918042527439
     w(880) c_u_surrogate(3)_ -81.619077149070534
     w(881) c_e_flow(200)_ -0.02375
     w(881) c_e_flow(220)_ 0.97624999999999995
     w(881) c_e_flow(221)_ -0.87875000000000003
     w(881) c_e_flow(240)_ -0.02375
     w(881) c_u_surrogate(0)_ -718.59829518473191
     w(881) c_u_surrogate(1)_ -391.56594575340262
     w(881) c_u_surrogate(2)_ -36.588918042527439
     w(881) c_u_surrogate(3)_ -81.619077149070534
     w(882) c_e_flow(200)_ -0.02375
     w(882) c_e_flow(220)_ 0.97624999999999995
     w(882) c_e_flow(221)_ -0.02375
     w(882) c_e_flow(240)_ -0.87875000000000003
     w(882) c_u_surrogate(0)_ -718.59829518473191
     w(882) c_u_surrogate(1)_ -553.75787104790959
     w(882) c_u_surrogate(2)_ -25.872272064149971
     w(882) c_u_surrogate(3)_ -81.619077149070534
     w(883) c_e_flow(200)_ -0.02375
     w(883) c_e_flow(220)_ 0.12124999999999997
     w(883) c_e_flow(221)_ -0.02375
     w(883) c_e_flow(240)_ -0.02375
     w(883) c_u_surrogate(0)_ -718.59829518473191
     w(883) c_u_surrogate(1)_ -553.75787104790959
     w(883) c_u_surrogate(2)_ -36.588918042527439
     w(883) c_u_surrogate(3)_ -57.713402926295771
     w(884) c_e_flow(201)_ -0.87875000000000003
     w(884) c_e_flow(220)_ -0.02375
     w(884) c_e_flow(221)_ 1
     w(884) c_e_flow(222)_ -0.02375
     w(884) c_e_flow(241)_ -0.02375
     w(884) c_u_surrogate(0)_ -524.67065269155137
     w(884) c_u_surrogate(1)_ -438.01309145089334
     w(884) c_u_surrogate(2)_ -38.035081138308072
     w(884) c_u_surrogate(3)_ -112.03374874309159
     w(885) c_e_flow(201)_ -0.02375
     w(885) c_e_flow(220)_ -0.02375
     w(885) c_e_flow(221)_ 1
     w(885) c_e_flow(222)_ -0.87875000000000003
     w(885) c_e_flow(241)_ -0.02375
     w(885) c_u_surrogate(0)_ -741.99635281553572
     w(885) c_u_surrogate(1)_ -309.72202721341012
     w(885) c_u_surrogate(2)_ -38.035081138308072
     w(885) c_u_surrogate(3)_ -112.03374874309159
     w(886) c_e_flow(201)_ -0.02375
     w(886) c_e_flow(220)_ -0.02375
     w(886) c_e_flow(221)_ 1
     w(886) c_e_flow(222)_ -0.02375
     w(886) c_e_flow(241)_ -0.87875000000000003
     w(886) c_u_surrogate(0)_ -741.99635281553572
     w(886) c_u_surrogate(1)_ -438.01309145089334
     w(886) c_u_surrogate(2)_ -26.894863795878187
     w(886) c_u_surrogate(3)_ -112.03374874309159
     w(887) c_e_flow(201)_ -0.02375
     w(887) c_e_flow(220)_ -0.87875000000000003
     w(887) c_e_flow(221)_ 1
     w(887) c_e_flow(222)_ -0.02375
     w(887) c_e_flow(241)_ -0.02375
     w(887) c_u_surrogate(0)_ -741.99635281553572
     w(887) c_u_surrogate(1)_ -438.01309145089334
     w(887) c_u_surrogate(2)_ -38.035081138308072
     w(887) c_u_surrogate(3)_ -79.219823457989918
     w(888) c_e_flow(202)_ -0.87875000000000003
     w(888) c_e_flow(221)_ -0.02375
     w(888) c_e_flow(222)_ 1
     w(888) c_e_flow(223)_ -0.02375
     w(888) c_e_flow(242)_ -0.02375
     w(888) c_u_surrogate(0)_ -558.47558996910652
     w(888) c_u_surrogate(1)_ -365.47231703115847
     w(888) c_u_surrogate(2)_ -41.014031973021893
     w(888) c_u_surrogate(3)_ -154.16600658011237
     w(889) c_e_flow(202)_ -0.02375
     w(889) c_e_flow(221)_ -0.02375
     w(889) c_e_flow(222)_ 1
     w(889) c_e_flow(223)_ -0.87875000000000003
     w(889) c_e_flow(242)_ -0.02375
     w(889) c_u_surrogate(0)_ -789.80375358862602
     w(889) c_u_surrogate(1)_ -258.42795370869192
     w(889) c_u_surrogate(2)_ -41.014031973021893
     w(889) c_u_surrogate(3)_ -154.16600658011237
     w(890) c_e_flow(202)_ -0.02375
     w(890) c_e_flow(221)_ -0.02375
     w(890) c_e_flow(222)_ 1
     w(890) c_e_flow(223)_ -0.02375
     w(890) c_e_flow(242)_ -0.87875000000000003
     w(890) c_u_surrogate(0)_ -789.80375358862602
     w(890) c_u_surrogate(1)_ -365.47231703115847
     w(890) c_u_surrogate(2)_ -29.001300131925657
     w(890) c_u_surrogate(3)_ -154.16600658011237
     w(891) c_e_flow(202)_ -0.02375
     w(891) c_e_flow(221)_ -0.87875000000000003
     w(891) c_e_flow(222)_ 1
     w(891) c_e_flow(223)_ -0.02375
     w(891) c_e_flow(242)_ -0.02375
     w(891) c_u_surrogate(0)_ -789.80375358862602
     w(891) c_u_surrogate(1)_ -365.47231703115847
     w(891) c_u_surrogate(2)_ -41.014031973021893
     w(891) c_u_surrogate(3)_ -109.01182868124735
     w(892) c_e_flow(203)_ -0.87875000000000003
     w(892) c_e_flow(222)_ -0.02375
     w(892) c_e_flow(223)_ 1
     w(892) c_e_flow(224)_ -0.02375
     w(892) c_e_flow(243)_ -0.02375
     w(892) c_u_surrogate(0)_ -611.11392277999778
     w(892) c_u_surrogate(1)_ -317.46660038306635
     w(892) c_u_surrogate(2)_ -45.717126605328396
     w(892) c_u_surrogate(3)_ -212.85826384737379
     w(893) c_e_flow(203)_ -0.02375
     w(893) c_e_flow(222)_ -0.02375
     w(893) c_e_flow(223)_ 1
     w(893) c_e_flow(224)_ -0.87875000000000003
     w(893) c_e_flow(243)_ -0.02375
     w(893) c_u_surrogate(0)_ -864.24559775049715
     w(893) c_u_surrogate(1)_ -224.48278593110604
     w(893) c_u_surrogate(2)_ -45.717126605328396
     w(893) c_u_surrogate(3)_ -212.85826384737379
     w(894) c_e_flow(203)_ -0.02375
     w(894) c_e_flow(222)_ -0.02375
     w(894) c_e_flow(223)_ 1
     w(894) c_e_flow(224)_ -0.02375
     w(894) c_e_flow(243)_ -0.87875000000000003
     w(894) c_u_surrogate(0)_ -864.24559775049715
     w(894) c_u_surrogate(1)_ -317.46660038306635
     w(894) c_u_surrogate(2)_ -32.326890238991638
     w(894) c_u_surrogate(3)_ -212.85826384737379
     w(895) c_e_flow(203)_ -0.02375
     w(895) c_e_flow(222)_ -0.87875000000000003
     w(895) c_e_flow(223)_ 1
     w(895) c_e_flow(224)_ -0.02375
     w(895) c_e_flow(243)_ -0.02375
     w(895) c_u_surrogate(0)_ -864.24559775049715
     w(895) c_u_surrogate(1)_ -317.46660038306635
     w(895) c_u_surrogate(2)_ -45.717126605328396
     w(895) c_u_surrogate(3)_ -150.51352179807333
     w(896) c_e_flow(204)_ -0.87875000000000003
     w(896) c_e_flow(223)_ -0.02375
     w(896) c_e_flow(224)_ 1
     w(896) c_e_flow(225)_ -0.02375
     w(896) c_e_flow(244)_ -0.02375
     w(896) c_u_surrogate(0)_ -685.20544836089755
     w(896) c_u_surrogate(1)_ -284.80639212283279
     w(896) c_u_surrogate(2)_ -52.465843367945979
     w(896) c_u_surrogate(3)_ -295.11368770609153
     w(897) c_e_flow(204)_ -0.02375
     w(897) c_e_flow(223)_ -0.02375
     w(897) c_e_flow(224)_ 1
     w(897) c_e_flow(225)_ -0.87875000000000003
     w(897) c_e_flow(244)_ -0.02375
     w(897) c_u_surrogate(0)_ -969.02683808391862
     w(897) c_u_surrogate(1)_ -201.38853119532993
     w(897) c_u_surrogate(2)_ -52.465843367945979
     w(897) c_u_surrogate(3)_ -295.11368770609153
     w(898) c_e_flow(204)_ -0.02375
     w(898) c_e_flow(223)_ -0.02375
     w(898) c_e_flow(224)_ 1
     w(898) c_e_flow(225)_ -0.02375
     w(898) c_e_flow(244)_ -0.87875000000000003
     w(898) c_u_surrogate(0)_ -969.02683808391862
     w(898) c_u_surrogate(1)_ -284.80639212283279
     w(898) c_u_surrogate(2)_ -37.098953626145857
     w(898) c_u_surrogate(3)_ -295.11368770609153
     w(899) c_e_flow(204)_ -0.02375
     w(899) c_e_flow(223)_ -0.87875000000000003
     w(899) c_e_flow(224)_ 1
     w(899) c_e_flow(225)_ -0.02375
     w(899) c_e_flow(244)_ -0.02375
     w(899) c_u_surrogate(0)_ -969.02683808391862
     w(899) c_u_surrogate(1)_ -284.80639212283279
     w(899) c_u_surrogate(2)_ -52.465843367945979
     w(899) c_u_surrogate(3)_ -208.67688979794639
     w(900) c_e_flow(205)_ -0.87875000000000003
     w(900) c_e_flow(224)_ -0.02375
     w(900) c_e_flow(225)_ 1
     w(900) c_e_flow(226)_ -0.02375
     w(900) c_e_flow(245)_ -0.02375
     w(900) c_u_surrogate(0)_ -784.62299689748761
     w(900) c_u_surrogate(1)_ -262.42072058294764
     w(900) c_u_surrogate(2)_ -61.743706223659537
     w(900) c_u_surrogate(3)_ -411.09745858633937
     w(901) c_e_flow(205)_ -0.02375
     w(901) c_e_flow(224)_ -0.02375
     w(901) c_e_flow(225)_ 1
     w(901) c_e_flow(226)_ -0.87875000000000003
     w(901) c_e_flow(245)_ -0.02375
     w(901) c_u_surrogate(0)_ -1109.6244835622499
     w(901) c_u_surrogate(1)_ -185.55947104806251
     w(901) c_u_surrogate(2)_ -61.743706223659537
     w(901) c_u_surrogate(3)_ -411.09745858633937
     w(902) c_e_flow(205)_ -0.02375
     w(902) c_e_flow(224)_ -0.02375
     w(902) c_e_flow(225)_ 1
     w(902) c_e_flow(226)_ -0.02375
     w(902) c_e_flow(245)_ -0.87875000000000003
     w(902) c_u_surrogate(0)_ -1109.6244835622499
     w(902) c_u_surrogate(1)_ -262.42072058294764
     w(902) c_u_surrogate(2)_ -43.659393366339692
     w(902) c_u_surrogate(3)_ -411.09745858633937
     w(903) c_e_flow(205)_ -0.02375
     w(903) c_e_flow(224)_ -0.87875000000000003
     w(903) c_e_flow(225)_ 1
     w(903) c_e_flow(226)_ -0.02375
     w(903) c_e_flow(245)_ -0.02375
     w(903) c_u_surrogate(0)_ -1109.6244835622499
     w(903) c_u_surrogate(1)_ -262.42072058294764
     w(903) c_u_surrogate(2)_ -61.743706223659537
     w(903) c_u_surrogate(3)_ -290.68980069495643
     w(904) c_e_flow(206)_ -0.87875000000000003
     w(904) c_e_flow(225)_ -0.02375
     w(904) c_e_flow(226)_ 1
     w(904) c_e_flow(227)_ -0.02375
     w(904) c_e_flow(246)_ -0.02375
     w(904) c_u_surrogate(0)_ -914.74210003547307
     w(904) c_u_surrogate(1)_ -247.29884505293182
     w(904) c_u_surrogate(2)_ -74.239567756149967
     w(904) c_u_surrogate(3)_ -575.61122720948208
     w(905) c_e_flow(206)_ -0.02375
     w(905) c_e_flow(225)_ -0.02375
     w(905) c_e_flow(226)_ 1
     w(905) c_e_flow(227)_ -0.87875000000000003
     w(905) c_e_flow(246)_ -0.02375
     w(905) c_u_surrogate(0)_ -1293.6406839438123
     w(905) c_u_surrogate(1)_ -174.8666903165294
     w(905) c_u_surrogate(2)_ -74.239567756149967
     w(905) c_u_surrogate(3)_ -575.61122720948208
     w(906) c_e_flow(206)_ -0.02375
     w(906) c_e_flow(225)_ -0.02375
     w(906) c_e_flow(226)_ 1
     w(906) c_e_flow(227)_ -0.02375
     w(906) c_e_flow(246)_ -0.87875000000000003
     w(906) c_u_surrogate(0)_ -1293.6406839438123
     w(906) c_u_surrogate(1)_ -247.29884505293182
     w(906) c_u_surrogate(2)_ -52.495301792731809
     w(906) c_u_surrogate(3)_ -575.61122720948208
     w(907) c_e_flow(206)_ -0.02375
     w(907) c_e_flow(225)_ -0.87875000000000003
     w(907) c_e_flow(226)_ 1
     w(907) c_e_flow(227)_ -0.02375
     w(907) c_e_flow(246)_ -0.02375
     w(907) c_u_surrogate(0)_ -1293.6406839438123
     w(907) c_u_surrogate(1)_ -247.29884505293182
     w(907) c_u_surrogate(2)_ -74.239567756149967
     w(907) c_u_surrogate(3)_ -407.0186020869354
     w(908) c_e_flow(207)_ -0.87875000000000003
     w(908) c_e_flow(226)_ -0.02375
     w(908) c_e_flow(227)_ 1
     w(908) c_e_flow(228)_ -0.02375
     w(908) c_e_flow(247)_ -0.02375
     w(908) c_u_surrogate(0)_ -1082.767464130249
     w(908) c_u_surrogate(1)_ -237.56212328386849
     w(908) c_u_surrogate(2)_ -90.908206695223754
     w(908) c_u_surrogate(3)_ -810.27187536231384
     w(909) c_e_flow(207)_ -0.02375
     w(909) c_e_flow(226)_ -0.02375
     w(909) c_e_flow(227)_ 1
     w(909) c_e_flow(228)_ -0.87875000000000003
     w(909) c_e_flow(247)_ -0.02375
     w(909) c_u_surrogate(0)_ -1531.2644326693216
     w(909) c_u_surrogate(1)_ -167.981788327098
     w(909) c_u_surrogate(2)_ -90.908206695223754
     w(909) c_u_surrogate(3)_ -810.27187536231384
     w(910) c_e_flow(207)_ -0.02375
     w(910) c_e_flow(226)_ -0.02375
     w(910) c_e_flow(227)_ 1
     w(910) c_e_flow(228)_ -0.02375
     w(910) c_e_flow(247)_ -0.87875000000000003
     w(910) c_u_surrogate(0)_ -1531.2644326693216
     w(910) c_u_surrogate(1)_ -237.56212328386849
     w(910) c_u_surrogate(2)_ -64.28180941970102
     w(910) c_u_surrogate(3)_ -810.27187536231384
     w(911) c_e_flow(207)_ -0.02375
     w(911) c_e_flow(226)_ -0.87875000000000003
     w(911) c_e_flow(227)_ 1
     w(911) c_e_flow(228)_ -0.02375
     w(911) c_e_flow(247)_ -0.02375
     w(911) c_u_surrogate(0)_ -1531.2644326693216
     w(911) c_u_surrogate(1)_ -237.56212328386849
     w(911) c_u_surrogate(2)_ -90.908206695223754
     w(911) c_u_surrogate(3)_ -572.94873767343313
     w(912) c_e_flow(208)_ -0.87875000000000003
     w(912) c_e_flow(227)_ -0.02375
     w(912) c_e_flow(228)_ 1
     w(912) c_e_flow(229)_ -0.02375
     w(912) c_e_flow(248)_ -0.02375
     w(912) c_u_surrogate(0)_ -1298.1673603646955
     w(912) c_u_surrogate(1)_ -231.99664693321961
     w(912) c_u_surrogate(2)_ -113.05488993025172
     w(912) c_u_surrogate(3)_ -1146.7395455611706
     w(913) c_e_flow(208)_ -0.02375
     w(913) c_e_flow(227)_ -0.02375
     w(913) c_e_flow(228)_ 1
     w(913) c_e_flow(229)_ -0.87875000000000003
     w(913) c_e_flow(248)_ -0.02375
     w(913) c_u_surrogate(0)_ -1835.8858872578337
     w(913) c_u_surrogate(1)_ -164.04640225902082
     w(913) c_u_surrogate(2)_ -113.05488993025172
     w(913) c_u_surrogate(3)_ -1146.7395455611706
     w(914) c_e_flow(208)_ -0.02375
     w(914) c_e_flow(227)_ -0.02375
     w(914) c_e_flow(228)_ 1
     w(914) c_e_flow(229)_ -0.02375
     w(914) c_e_flow(248)_ -0.87875000000000003
     w(914) c_u_surrogate(0)_ -1835.8858872578337
     w(914) c_u_surrogate(1)_ -231.99664693321961
     w(914) c_u_surrogate(2)_ -79.941879315979719
     w(914) c_u_surrogate(3)_ -1146.7395455611706
     w(915) c_e_flow(208)_ -0.02375
     w(915) c_e_flow(227)_ -0.87875000000000003
     w(915) c_e_flow(228)_ 1
     w(915) c_e_flow(229)_ -0.02375
     w(915) c_e_flow(248)_ -0.02375
     w(915) c_u_surrogate(0)_ -1835.8858872578337
     w(915) c_u_surrogate(1)_ -231.99664693321961
     w(915) c_u_surrogate(2)_ -113.05488993025172
     w(915) c_u_surrogate(3)_ -810.86730892108358
     w(916) c_e_flow(209)_ -0.87875000000000003
     w(916) c_e_flow(228)_ -0.02375
     w(916) c_e_flow(229)_ 1
     w(916) c_e_flow(230)_ -0.02375
     w(916) c_e_flow(249)_ -0.02375
     w(916) c_u_surrogate(0)_ -1573.2459028239259
     w(916) c_u_surrogate(1)_ -229.79702603026408
     w(916) c_u_surrogate(2)_ -142.45214532933031
     w(916) c_u_surrogate(3)_ -1631.5098865572234
     w(917) c_e_flow(209)_ -0.02375
     w(917) c_e_flow(228)_ -0.02375
     w(917) c_e_flow(229)_ 1
     w(917) c_e_flow(230)_ -0.87875000000000003
     w(917) c_e_flow(249)_ -0.02375
     w(917) c_u_surrogate(0)_ -2224.9056927215001
     w(917) c_u_surrogate(1)_ -162.49103540250132
     w(917) c_u_surrogate(2)_ -142.45214532933031
     w(917) c_u_surrogate(3)_ -1631.5098865572234
     w(918) c_e_flow(209)_ -0.02375
     w(918) c_e_flow(228)_ -0.02375
     w(918) c_e_flow(229)_ 1
     w(918) c_e_flow(230)_ -0.02375
     w(918) c_e_flow(249)_ -0.87875000000000003
     w(918) c_u_surrogate(0)_ -2224.9056927215001
     w(918) c_u_surrogate(1)_ -229.79702603026408
     w(918) c_u_surrogate(2)_ -100.72887795694103
     w(918) c_u_surrogate(3)_ -1631.5098865572234
     w(919) c_e_flow(209)_ -0.02375
     w(919) c_e_flow(228)_ -0.87875000000000003
     w(919) c_e_flow(229)_ 1
     w(919) c_e_flow(230)_ -0.02375
     w(919) c_e_flow(249)_ -0.02375
     w(919) c_u_surrogate(0)_ -2224.9056927215001
     w(919) c_u_surrogate(1)_ -229.79702603026408
     w(919) c_u_surrogate(2)_ -142.45214532933031
     w(919) c_u_surrogate(3)_ -1153.6517043575075
     w(920) c_e_flow(210)_ -0.87875000000000003
     w(920) c_e_flow(229)_ -0.02375
     w(920) c_e_flow(230)_ 1
     w(920) c_e_flow(231)_ -0.02375
     w(920) c_e_flow(250)_ -0.02375
     w(920) c_u_surrogate(0)_ -1923.8832603229678
     w(920) c_u_surrogate(1)_ -230.41288128961165
     w(920) c_u_surrogate(2)_ -181.49959065420578
     w(920) c_u_surrogate(3)_ -2333.0390397957731
     w(921) c_e_flow(210)_ -0.02375
     w(921) c_e_flow(229)_ -0.02375
     w(921) c_e_flow(230)_ 1
     w(921) c_e_flow(231)_ -0.87875000000000003
     w(921) c_e_flow(250)_ -0.02375
     w(921) c_u_surrogate(0)_ -2720.7817991713086
     w(921) c_u_surrogate(1)_ -162.92651083261535
     w(921) c_u_surrogate(2)_ -181.49959065420578
     w(921) c_u_surrogate(3)_ -2333.0390397957731
     w(922) c_e_flow(210)_ -0.02375
     w(922) c_e_flow(229)_ -0.02375
     w(922) c_e_flow(230)_ 1
     w(922) c_e_flow(231)_ -0.02375
     w(922) c_e_flow(250)_ -0.87875000000000003
     w(922) c_u_surrogate(0)_ -2720.7817991713086
     w(922) c_u_surrogate(1)_ -230.41288128961165
     w(922) c_u_surrogate(2)_ -128.33959133417144
     w(922) c_u_surrogate(3)_ -2333.0390397957731
     w(923) c_e_flow(210)_ -0.02375
     w(923) c_e_flow(229)_ -0.87875000000000003
     w(923) c_e_flow(230)_ 1
     w(923) c_e_flow(231)_ -0.02375
     w(923) c_e_flow(250)_ -0.02375
     w(923) c_u_surrogate(0)_ -2720.7817991713086
     w(923) c_u_surrogate(1)_ -230.41288128961165
     w(923) c_u_surrogate(2)_ -181.49959065420578
     w(923) c_u_surrogate(3)_ -1649.7077258125428
     w(924) c_e_flow(211)_ -0.87875000000000003
     w(924) c_e_flow(230)_ -0.02375
     w(924) c_e_flow(231)_ 1
     w(924) c_e_flow(232)_ -0.02375
     w(924) c_e_flow(251)_ -0.02375
     w(924) c_u_surrogate(0)_ -2370.4660489193661
     w(924) c_u_surrogate(1)_ -233.44098928494631
     w(924) c_u_surrogate(2)_ -233.44098928494645
     w(924) c_u_surrogate(3)_ -3352.3452355267291
     w(925) c_e_flow(211)_ -0.02375
     w(925) c_e_flow(230)_ -0.02375
     w(925) c_e_flow(231)_ 1
     w(925) c_e_flow(232)_ -0.87875000000000003
     w(925) c_e_flow(251)_ -0.02375
     w(925) c_u_surrogate(0)_ -3352.3452355267323
     w(925) c_u_surrogate(1)_ -165.06770653028173
     w(925) c_u_surrogate(2)_ -233.44098928494645
     w(925) c_u_surrogate(3)_ -3352.3452355267291
     w(926) c_e_flow(211)_ -0.02375
     w(926) c_e_flow(230)_ -0.02375
     w(926) c_e_flow(231)_ 1
     w(926) c_e_flow(232)_ -0.02375
     w(926) c_e_flow(251)_ -0.87875000000000003
     w(926) c_u_surrogate(0)_ -3352.3452355267323
     w(926) c_u_surrogate(1)_ -233.44098928494631
     w(926) c_u_surrogate(2)_ -165.06770653028181
     w(926) c_u_surrogate(3)_ -3352.3452355267291
     w(927) c_e_flow(211)_ -0.02375
     w(927) c_e_flow(230)_ -0.87875000000000003
     w(927) c_e_flow(231)_ 1
     w(927) c_e_flow(232)_ -0.02375
     w(927) c_e_flow(251)_ -0.02375
     w(927) c_u_surrogate(0)_ -3352.3452355267323
     w(927) c_u_surrogate(1)_ -233.44098928494631
     w(927) c_u_surrogate(2)_ -233.44098928494645
     w(927) c_u_surrogate(3)_ -2370.4660489193639
     w(928) c_e_flow(212)_ -0.87875000000000003
     w(928) c_e_flow(231)_ -0.02375
     w(928) c_e_flow(232)_ 1
     w(928) c_e_flow(233)_ -0.02375
     w(928) c_e_flow(252)_ -0.02375
     w(928) c_u_surrogate(0)_ -2938.9861494548691
     w(928) c_u_surrogate(1)_ -238.51858345332448
     w(928) c_u_surrogate(2)_ -302.65545408502203
     w(928) c_u_surrogate(3)_ -4838.7740631988672
     w(929) c_e_flow(212)_ -0.02375
     w(929) c_e_flow(231)_ -0.02375
     w(929) c_e_flow(232)_ 1
     w(929) c_e_flow(233)_ -0.87875000000000003
     w(929) c_e_flow(252)_ -0.02375
     w(929) c_u_surrogate(0)_ -4156.3540721857562
     w(929) c_u_surrogate(1)_ -168.65810779885518
     w(929) c_u_surrogate(2)_ -302.65545408502203
     w(929) c_u_surrogate(3)_ -4838.7740631988672
     w(930) c_e_flow(212)_ -0.02375
     w(930) c_e_flow(231)_ -0.02375
     w(930) c_e_flow(232)_ 1
     w(930) c_e_flow(233)_ -0.02375
     w(930) c_e_flow(252)_ -0.87875000000000003
     w(930) c_u_surrogate(0)_ -4156.3540721857562
     w(930) c_u_surrogate(1)_ -238.51858345332448
     w(930) c_u_surrogate(2)_ -214.00972394661289
     w(930) c_u_surrogate(3)_ -4838.7740631988672
     w(931) c_e_flow(212)_ -0.02375
     w(931) c_e_flow(231)_ -0.87875000000000003
     w(931) c_e_flow(232)_ 1
     w(931) c_e_flow(233)_ -0.02375
     w(931) c_e_flow(252)_ -0.02375
     w(931) c_u_surrogate(0)_ -4156.3540721857562
     w(931) c_u_surrogate(1)_ -238.51858345332448
     w(931) c_u_surrogate(2)_ -302.65545408502203
     w(931) c_u_surrogate(3)_ -3421.5299527175034
     w(932) c_e_flow(213)_ -0.87875000000000003
     w(932) c_e_flow(232)_ -0.02375
     w(932) c_e_flow(233)_ 1
     w(932) c_e_flow(234)_ -0.02375
     w(932) c_e_flow(253)_ -0.02375
     w(932) c_u_surrogate(0)_ -3662.1144092581176
     w(932) c_u_surrogate(1)_ -245.1555262068168
     w(932) c_u_surrogate(2)_ -395.0357331614602
     w(932) c_u_surrogate(3)_ -7013.3528047011814
     w(933) c_e_flow(213)_ -0.02375
     w(933) c_e_flow(232)_ -0.02375
     w(933) c_e_flow(233)_ 1
     w(933) c_e_flow(234)_ -0.87875000000000003
     w(933) c_e_flow(253)_ -0.02375
     w(933) c_u_surrogate(0)_ -5179.0118645347648
     w(933) c_u_surrogate(1)_ -173.35113502619654
     w(933) c_u_surrogate(2)_ -395.0357331614602
     w(933) c_u_surrogate(3)_ -7013.3528047011814
     w(934) c_e_flow(213)_ -0.02375
     w(934) c_e_flow(232)_ -0.02375
     w(934) c_e_flow(233)_ 1
     w(934) c_e_flow(234)_ -0.02375
     w(934) c_e_flow(253)_ -0.87875000000000003
     w(934) c_u_surrogate(0)_ -5179.0118645347648
     w(934) c_u_surrogate(1)_ -245.1555262068168
     w(934) c_u_surrogate(2)_ -279.33244572946802
     w(934) c_u_surrogate(3)_ -7013.3528047011814
     w(935) c_e_flow(213)_ -0.02375
     w(935) c_e_flow(232)_ -0.87875000000000003
     w(935) c_e_flow(233)_ 1
     w(935) c_e_flow(234)_ -0.02375
     w(935) c_e_flow(253)_ -0.02375
     w(935) c_u_surrogate(0)_ -5179.0118645347648
     w(935) c_u_surrogate(1)_ -245.1555262068168
     w(935) c_u_surrogate(2)_ -395.0357331614602
     w(935) c_u_surrogate(3)_ -4959.1893270578976
     w(936) c_e_flow(214)_ -0.87875000000000003
     w(936) c_e_flow(233)_ -0.02375
     w(936) c_e_flow(234)_ 1
     w(936) c_e_flow(235)_ -0.02375
     w(936) c_e_flow(254)_ -0.02375
     w(936) c_u_surrogate(0)_ -4579.4584323946356
     w(936) c_u_surrogate(1)_ -252.38423478721799
     w(936) c_u_surrogate(2)_ -518.42827630911631
     w(936) c_u_surrogate(3)_ -10202.977080621082
     w(937) c_e_flow(214)_ -0.02375
     w(937) c_e_flow(233)_ -0.02375
     w(937) c_e_flow(234)_ 1
     w(937) c_e_flow(235)_ -0.87875000000000003
     w(937) c_e_flow(254)_ -0.02375
     w(937) c_u_surrogate(0)_ -6476.332223416327
     w(937) c_u_surrogate(1)_ -178.46260388261959
     w(937) c_u_surrogate(2)_ -518.42827630911631
     w(937) c_u_surrogate(3)_ -10202.977080621082
     w(938) c_e_flow(214)_ -0.02375
     w(938) c_e_flow(233)_ -0.02375
     w(938) c_e_flow(234)_ 1
     w(938) c_e_flow(235)_ -0.02375
     w(938) c_e_flow(254)_ -0.87875000000000003
     w(938) c_u_surrogate(0)_ -6476.332223416327
     w(938) c_u_surrogate(1)_ -252.38423478721799
     w(938) c_u_surrogate(2)_ -366.58414973702935
     w(938) c_u_surrogate(3)_ -10202.977080621082
     w(939) c_e_flow(214)_ -0.02375
     w(939) c_e_flow(233)_ -0.87875000000000003
     w(939) c_e_flow(234)_ 1
     w(939) c_e_flow(235)_ -0.02375
     w(939) c_e_flow(254)_ -0.02375
     w(939) c_u_surrogate(0)_ -6476.332223416327
     w(939) c_u_surrogate(1)_ -252.38423478721799
     w(939) c_u_surrogate(2)_ -518.42827630911631
     w(939) c_u_surrogate(3)_ -7214.5942819980919
     w(940) c_e_flow(215)_ -0.87875000000000003
     w(940) c_e_flow(234)_ -0.02375
     w(940) c_e_flow(235)_ 1
     w(940) c_e_flow(236)_ -0.02375
     w(940) c_e_flow(255)_ -0.02375
     w(940) c_u_surrogate(0)_ -5734.2591075381997
     w(940) c_u_surrogate(1)_ -258.01628731121963
     w(940) c_u_surrogate(2)_ -682.91895390371462
     w(940) c_u_surrogate(3)_ -14888.818310291665
     w(941) c_e_flow(215)_ -0.02375
     w(941) c_e_flow(234)_ -0.02375
     w(941) c_e_flow(235)_ 1
     w(941) c_e_flow(236)_ -0.87875000000000003
     w(941) c_e_flow(255)_ -0.02375
     w(941) c_u_surrogate(0)_ -8109.4670000419628
     w(941) c_u_surrogate(1)_ -182.44506641433998
     w(941) c_u_surrogate(2)_ -682.91895390371462
     w(941) c_u_surrogate(3)_ -14888.818310291665
     w(942) c_e_flow(215)_ -0.02375
     w(942) c_e_flow(234)_ -0.02375
     w(942) c_e_flow(235)_ 1
     w(942) c_e_flow(236)_ -0.02375
     w(942) c_e_flow(255)_ -0.87875000000000003
     w(942) c_u_surrogate(0)_ -8109.4670000419628
     w(942) c_u_surrogate(1)_ -258.01628731121963
     w(942) c_u_surrogate(2)_ -482.89662330613982
     w(942) c_u_surrogate(3)_ -14888.818310291665
     w(943) c_e_flow(215)_ -0.02375
     w(943) c_e_flow(234)_ -0.87875000000000003
     w(943) c_e_flow(235)_ 1
     w(943) c_e_flow(236)_ -0.02375
     w(943) c_e_flow(255)_ -0.02375
     w(943) c_u_surrogate(0)_ -8109.4670000419628
     w(943) c_u_surrogate(1)_ -258.01628731121963
     w(943) c_u_surrogate(2)_ -682.91895390371462
     w(943) c_u_surrogate(3)_ -10527.984391061671
     w(944) c_e_flow(216)_ -0.87875000000000003
     w(944) c_e_flow(235)_ -0.02375
     w(944) c_e_flow(236)_ 1
     w(944) c_e_flow(237)_ -0.02375
     w(944) c_e_flow(256)_ -0.02375
     w(944) c_u_surrogate(0)_ -7157.8783161532756
     w(944) c_u_surrogate(1)_ -257.43618528410724
     w(944) c_u_surrogate(2)_ -899.91885932824346
     w(944) c_u_surrogate(3)_ -21768.596440948913
     w(945) c_e_flow(216)_ -0.02375
     w(945) c_e_flow(235)_ -0.02375
     w(945) c_e_flow(236)_ 1
     w(945) c_e_flow(237)_ -0.87875000000000003
     w(945) c_e_flow(256)_ -0.02375
     w(945) c_u_surrogate(0)_ -10122.768592520255
     w(945) c_u_surrogate(1)_ -182.03487233718872
     w(945) c_u_surrogate(2)_ -899.91885932824346
     w(945) c_u_surrogate(3)_ -21768.596440948913
     w(946) c_e_flow(216)_ -0.02375
     w(946) c_e_flow(235)_ -0.02375
     w(946) c_e_flow(236)_ 1
     w(946) c_e_flow(237)_ -0.02375
     w(946) c_e_flow(256)_ -0.87875000000000003
     w(946) c_u_surrogate(0)_ -10122.768592520255
     w(946) c_u_surrogate(1)_ -257.43618528410724
     w(946) c_u_surrogate(2)_ -636.33872794866363
     w(946) c_u_surrogate(3)_ -21768.596440948913
     w(947) c_e_flow(216)_ -0.02375
     w(947) c_e_flow(235)_ -0.87875000000000003
     w(947) c_e_flow(236)_ 1
     w(947) c_e_flow(237)_ -0.02375
     w(947) c_e_flow(256)_ -0.02375
     w(947) c_u_surrogate(0)_ -10122.768592520255
     w(947) c_u_surrogate(1)_ -257.43618528410724
     w(947) c_u_surrogate(2)_ -899.91885932824346
     w(947) c_u_surrogate(3)_ -15392.72216030832
     w(948) c_e_flow(217)_ -0.87875000000000003
     w(948) c_e_flow(236)_ -0.02375
     w(948) c_e_flow(237)_ 1
     w(948) c_e_flow(238)_ -0.02375
     w(948) c_e_flow(257)_ -0.02375
     w(948) c_u_surrogate(0)_ -8818.9410331307699
     w(948) c_u_surrogate(1)_ -243.35188213061272
     w(948) c_u_surrogate(2)_ -1175.8012599871217
     w(948) c_u_surrogate(3)_ -31812.822930050159
     w(949) c_e_flow(217)_ -0.02375
     w(949) c_e_flow(236)_ -0.02375
     w(949) c_e_flow(237)_ 1
     w(949) c_e_flow(238)_ -0.87875000000000003
     w(949) c_e_flow(257)_ -0.02375
     w(949) c_u_surrogate(0)_ -12471.86601482213
     w(949) c_u_surrogate(1)_ -172.07576606906568
     w(949) c_u_surrogate(2)_ -1175.8012599871217
     w(949) c_u_surrogate(3)_ -31812.822930050159
     w(950) c_e_flow(217)_ -0.02375
     w(950) c_e_flow(236)_ -0.02375
     w(950) c_e_flow(237)_ 1
     w(950) c_e_flow(238)_ -0.02375
     w(950) c_e_flow(257)_ -0.87875000000000003
     w(950) c_u_surrogate(0)_ -12471.86601482213
     w(950) c_u_surrogate(1)_ -243.35188213061272
     w(950) c_u_surrogate(2)_ -831.41704426458057
     w(950) c_u_surrogate(3)_ -31812.822930050159
     w(951) c_e_flow(217)_ -0.02375
     w(951) c_e_flow(236)_ -0.87875000000000003
     w(951) c_e_flow(237)_ 1
     w(951) c_e_flow(238)_ -0.02375
     w(951) c_e_flow(257)_ -0.02375
     w(951) c_u_surrogate(0)_ -12471.86601482213
     w(951) c_u_surrogate(1)_ -243.35188213061272
     w(951) c_u_surrogate(2)_ -1175.8012599871217
     w(951) c_u_surrogate(3)_ -22495.062822525357
     w(952) c_e_flow(218)_ -0.87875000000000003
     w(952) c_e_flow(237)_ -0.02375
     w(952) c_e_flow(238)_ 1
     w(952) c_e_flow(239)_ -0.02375
     w(952) c_e_flow(258)_ -0.02375
     w(952) c_u_surrogate(0)_ -10499.979872104939
     w(952) c_u_surrogate(1)_ -210.80972328267364
     w(952) c_u_surrogate(2)_ -1487.005417884566
     w(952) c_u_surrogate(3)_ -46221.856460576499
     w(953) c_e_flow(218)_ -0.02375
     w(953) c_e_flow(237)_ -0.02375
     w(953) c_e_flow(238)_ 1
     w(953) c_e_flow(239)_ -0.87875000000000003
     w(953) c_e_flow(258)_ -0.02375
     w(953) c_u_surrogate(0)_ -14849.213939775322
     w(953) c_u_surrogate(1)_ -149.06498487323816
     w(953) c_u_surrogate(2)_ -1487.005417884566
     w(953) c_u_surrogate(3)_ -46221.856460576499
     w(954) c_e_flow(218)_ -0.02375
     w(954) c_e_flow(237)_ -0.02375
     w(954) c_e_flow(238)_ 1
     w(954) c_e_flow(239)_ -0.02375
     w(954) c_e_flow(258)_ -0.87875000000000003
     w(954) c_u_surrogate(0)_ -14849.213939775322
     w(954) c_u_surrogate(1)_ -210.80972328267364
     w(954) c_u_surrogate(2)_ -1051.4716146473127
     w(954) c_u_surrogate(3)_ -46221.856460576499
     w(955) c_e_flow(218)_ -0.02375
     w(955) c_e_flow(237)_ -0.87875000000000003
     w(955) c_e_flow(238)_ 1
     w(955) c_e_flow(239)_ -0.02375
     w(955) c_e_flow(258)_ -0.02375
     w(955) c_u_surrogate(0)_ -14849.213939775322
     w(955) c_u_surrogate(1)_ -210.80972328267364
     w(955) c_u_surrogate(2)_ -1487.005417884566
     w(955) c_u_surrogate(3)_ -32683.788142304875
     w(956) c_e_flow(219)_ -0.87875000000000003
     w(956) c_e_flow(238)_ -0.02375
     w(956) c_e_flow(239)_ 0.97624999999999995
     w(956) c_e_flow(259)_ -0.02375
     w(956) c_u_surrogate(0)_ -11656.783653291466
     w(956) c_u_surrogate(1)_ -165.65481018402363
     w(956) c_u_surrogate(2)_ -1726.2846323226695
     w(956) c_u_surrogate(3)_ -65981.06200271353
     w(957) c_e_flow(219)_ -0.02375
     w(957) c_e_flow(238)_ -0.02375
     w(957) c_e_flow(239)_ 0.12124999999999997
     w(957) c_e_flow(259)_ -0.02375
     w(957) c_u_surrogate(0)_ -16485.181536133787
     w(957) c_u_surrogate(1)_ -117.13563961729346
     w(957) c_u_surrogate(2)_ -1726.2846323226695
     w(957) c_u_surrogate(3)_ -65981.06200271353
     w(958) c_e_flow(219)_ -0.02375
     w(958) c_e_flow(238)_ -0.02375
     w(958) c_e_flow(239)_ 0.97624999999999995
     w(958) c_e_flow(259)_ -0.87875000000000003
     w(958) c_u_surrogate(0)_ -16485.181536133787
     w(958) c_u_surrogate(1)_ -165.65481018402363
     w(958) c_u_surrogate(2)_ -1220.6675697734856
     w(958) c_u_surrogate(3)_ -65981.06200271353
     w(959) c_e_flow(219)_ -0.02375
     w(959) c_e_flow(238)_ -0.87875000000000003
     w(959) c_e_flow(239)_ 0.97624999999999995
     w(959) c_e_flow(259)_ -0.02375
     w(959) c_u_surrogate(0)_ -16485.181536133787
     w(959) c_u_surrogate(1)_ -165.65481018402363
     w(959) c_u_surrogate(2)_ -1726.2846323226695
     w(959) c_u_surrogate(3)_ -46655.65637200878
     w(960) c_e_flow(220)_ -0.87875000000000003
     w(960) c_e_flow(240)_ 0.97624999999999995
     w(960) c_e_flow(241)_ -0.02375
     w(960) c_e_flow(260)_ -0.02375
     w(960) c_u_surrogate(0)_ -789.01489249826091
     w(960) c_u_surrogate(1)_ -789.03196770317857
     w(960) c_u_surrogate(2)_ -41.57675693535333
     w(960) c_u_surrogate(3)_ -104.9713226440001
     w(961) c_e_flow(220)_ -0.02375
     w(961) c_e_flow(240)_ 0.97624999999999995
     w(961) c_e_flow(241)_ -0.87875000000000003
     w(961) c_e_flow(260)_ -0.02375
     w(961) c_u_surrogate(0)_ -1115.8355618853902
     w(961) c_u_surrogate(1)_ -557.92985493588253
     w(961) c_u_surrogate(2)_ -41.57675693535333
     w(961) c_u_surrogate(3)_ -104.9713226440001
     w(962) c_e_flow(220)_ -0.02375
     w(962) c_e_flow(240)_ 0.97624999999999995
     w(962) c_e_flow(241)_ -0.02375
     w(962) c_e_flow(260)_ -0.87875000000000003
     w(962) c_u_surrogate(0)_ -1115.8355618853902
     w(962) c_u_surrogate(1)_ -789.03196770317857
     w(962) c_u_surrogate(2)_ -29.399206768733158
     w(962) c_u_surrogate(3)_ -104.9713226440001
     w(963) c_e_flow(220)_ -0.02375
     w(963) c_e_flow(240)_ 0.12124999999999997
     w(963) c_e_flow(241)_ -0.02375
     w(963) c_e_flow(260)_ -0.02375
     w(963) c_u_surrogate(0)_ -1115.8355618853902
     w(963) c_u_surrogate(1)_ -789.03196770317857
     w(963) c_u_surrogate(2)_ -41.57675693535333
     w(963) c_u_surrogate(3)_ -74.225934071693459
     w(964) c_e_flow(221)_ -0.87875000000000003
     w(964) c_e_flow(240)_ -0.02375
     w(964) c_e_flow(241)_ 1
     w(964) c_e_flow(242)_ -0.02375
     w(964) c_e_flow(261)_ -0.02375
     w(964) c_u_surrogate(0)_ -812.60395517134498
     w(964) c_u_surrogate(1)_ -622.01924641860217
     w(964) c_u_surrogate(2)_ -43.068142878489915
     w(964) c_u_surrogate(3)_ -144.03737626960313
     w(965) c_e_flow(221)_ -0.02375
     w(965) c_e_flow(240)_ -0.02375
     w(965) c_e_flow(241)_ 1
     w(965) c_e_flow(242)_ -0.87875000000000003
     w(965) c_e_flow(261)_ -0.02375
     w(965) c_u_surrogate(0)_ -1149.1955342413346
     w(965) c_u_surrogate(1)_ -439.83402717113972
     w(965) c_u_surrogate(2)_ -43.068142878489915
     w(965) c_u_surrogate(3)_ -144.03737626960313
     w(966) c_e_flow(221)_ -0.02375
     w(966) c_e_flow(240)_ -0.02375
     w(966) c_e_flow(241)_ 1
     w(966) c_e_flow(242)_ -0.02375
     w(966) c_e_flow(261)_ -0.87875000000000003
     w(966) c_u_surrogate(0)_ -1149.1955342413346
     w(966) c_u_surrogate(1)_ -622.01924641860217
     w(966) c_u_surrogate(2)_ -30.453775882491339
     w(966) c_u_surrogate(3)_ -144.03737626960313
     w(967) c_e_flow(221)_ -0.02375
     w(967) c_e_flow(240)_ -0.87875000000000003
     w(967) c_e_flow(241)_ 1
     w(967) c_e_flow(242)_ -0.02375
     w(967) c_e_flow(261)_ -0.02375
     w(967) c_u_surrogate(0)_ -1149.1955342413346
     w(967) c_u_surrogate(1)_ -622.01924641860217
     w(967) c_u_surrogate(2)_ -43.068142878489915
     w(967) c_u_surrogate(3)_ -101.84980550455467
     w(968) c_e_flow(222)_ -0.87875000000000003
     w(968) c_e_flow(241)_ -0.02375
     w(968) c_e_flow(242)_ 1
     w(968) c_e_flow(243)_ -0.02375
     w(968) c_e_flow(262)_ -0.02375
     w(968) c_u_surrogate(0)_ -860.83164793834669
     w(968) c_u_surrogate(1)_ -516.07807933101435
     w(968) c_u_surrogate(2)_ -46.139390978682002
     w(968) c_u_surrogate(3)_ -198.03291701432653
     w(969) c_e_flow(222)_ -0.02375
     w(969) c_e_flow(241)_ -0.02375
     w(969) c_e_flow(242)_ 1
     w(969) c_e_flow(243)_ -0.87875000000000003
     w(969) c_e_flow(262)_ -0.02375
     w(969) c_u_surrogate(0)_ -1217.3997914343911
     w(969) c_u_surrogate(1)_ -364.92230951668921
     w(969) c_u_surrogate(2)_ -46.139390978682002
     w(969) c_u_surrogate(3)_ -198.03291701432653
     w(970) c_e_flow(222)_ -0.02375
     w(970) c_e_flow(241)_ -0.02375
     w(970) c_e_flow(242)_ 1
     w(970) c_e_flow(243)_ -0.02375
     w(970) c_e_flow(262)_ -0.87875000000000003
     w(970) c_u_surrogate(0)_ -1217.3997914343911
     w(970) c_u_surrogate(1)_ -516.07807933101435
     w(970) c_u_surrogate(2)_ -32.625476240843462
     w(970) c_u_surrogate(3)_ -198.03291701432653
     w(971) c_e_flow(222)_ -0.02375
     w(971) c_e_flow(241)_ -0.87875000000000003
     w(971) c_e_flow(242)_ 1
     w(971) c_e_flow(243)_ -0.02375
     w(971) c_e_flow(262)_ -0.02375
     w(971) c_u_surrogate(0)_ -1217.3997914343911
     w(971) c_u_surrogate(1)_ -516.07807933101435
     w(971) c_u_surrogate(2)_ -46.139390978682002
     w(971) c_u_surrogate(3)_ -140.03041851898308
     w(972) c_e_flow(223)_ -0.87875000000000003
     w(972) c_e_flow(242)_ -0.02375
     w(972) c_e_flow(243)_ 1
     w(972) c_e_flow(244)_ -0.02375
     w(972) c_e_flow(263)_ -0.02375
     w(972) c_u_surrogate(0)_ -935.94981514939934
     w(972) c_u_surrogate(1)_ -445.01071304338097
     w(972) c_u_surrogate(2)_ -50.981646911645321
     w(972) c_u_surrogate(3)_ -273.01072179357658
     w(973) c_e_flow(223)_ -0.02375
     w(973) c_e_flow(242)_ -0.02375
     w(973) c_e_flow(243)_ 1
     w(973) c_e_flow(244)_ -0.87875000000000003
     w(973) c_e_flow(263)_ -0.02375
     w(973) c_u_surrogate(0)_ -1323.6329222848719
     w(973) c_u_surrogate(1)_ -314.67009289363546
     w(973) c_u_surrogate(2)_ -50.981646911645321
     w(973) c_u_surrogate(3)_ -273.01072179357658
     w(974) c_e_flow(223)_ -0.02375
     w(974) c_e_flow(242)_ -0.02375
     w(974) c_e_flow(243)_ 1
     w(974) c_e_flow(244)_ -0.02375
     w(974) c_e_flow(263)_ -0.87875000000000003
     w(974) c_u_surrogate(0)_ -1323.6329222848719
     w(974) c_u_surrogate(1)_ -445.01071304338097
     w(974) c_u_surrogate(2)_ -36.049468247282611
     w(974) c_u_surrogate(3)_ -273.01072179357658
     w(975) c_e_flow(223)_ -0.02375
     w(975) c_e_flow(242)_ -0.87875000000000003
     w(975) c_e_flow(243)_ 1
     w(975) c_e_flow(244)_ -0.02375
     w(975) c_e_flow(263)_ -0.02375
     w(975) c_u_surrogate(0)_ -1323.6329222848719
     w(975) c_u_surrogate(1)_ -445.01071304338097
     w(975) c_u_surrogate(2)_ -50.981646911645321
     w(975) c_u_surrogate(3)_ -193.04773271687193
     w(976) c_e_flow(224)_ -0.87875000000000003
     w(976) c_e_flow(243)_ -0.02375
     w(976) c_e_flow(244)_ 1
     w(976) c_e_flow(245)_ -0.02375
     w(976) c_e_flow(264)_ -0.02375
     w(976) c_u_surrogate(0)_ -1041.6424364874435
     w(976) c_u_surrogate(1)_ -395.82909062122343
     w(976) c_u_surrogate(2)_ -57.911242181264249
     w(976) c_u_surrogate(3)_ -377.66402271063163
     w(977) c_e_flow(224)_ -0.02375
     w(977) c_e_flow(243)_ -0.02375
     w(977) c_e_flow(244)_ 1
     w(977) c_e_flow(245)_ -0.87875000000000003
     w(977) c_e_flow(264)_ -0.02375
     w(977) c_u_surrogate(0)_ -1473.1048608238982
     w(977) c_u_surrogate(1)_ -279.89343416917154
     w(977) c_u_surrogate(2)_ -57.911242181264249
     w(977) c_u_surrogate(3)_ -377.66402271063163
     w(978) c_e_flow(224)_ -0.02375
     w(978) c_e_flow(243)_ -0.02375
     w(978) c_e_flow(244)_ 1
     w(978) c_e_flow(245)_ -0.02375
     w(978) c_e_flow(264)_ -0.87875000000000003
     w(978) c_u_surrogate(0)_ -1473.1048608238982
     w(978) c_u_surrogate(1)_ -395.82909062122343
     w(978) c_u_surrogate(2)_ -40.949432053308378
     w(978) c_u_surrogate(3)_ -377.66402271063163
     w(979) c_e_flow(224)_ -0.02375
     w(979) c_e_flow(243)_ -0.87875000000000003
     w(979) c_e_flow(244)_ 1
     w(979) c_e_flow(245)_ -0.02375
     w(979) c_e_flow(264)_ -0.02375
     w(979) c_u_surrogate(0)_ -1473.1048608238982
     w(979) c_u_surrogate(1)_ -395.82909062122343
     w(979) c_u_surrogate(2)_ -57.911242181264249
     w(979) c_u_surrogate(3)_ -267.04879146887788
     w(980) c_e_flow(225)_ -0.87875000000000003
     w(980) c_e_flow(244)_ -0.02375
     w(980) c_e_flow(245)_ 1
     w(980) c_e_flow(246)_ -0.02375
     w(980) c_e_flow(265)_ -0.02375
     w(980) c_u_surrogate(0)_ -1183.3049252217504
     w(980) c_u_surrogate(1)_ -361.31485044444588
     w(980) c_u_surrogate(2)_ -67.399794852016541
     w(980) c_u_surrogate(3)_ -524.53151166053192
     w(981) c_e_flow(225)_ -0.02375
     w(981) c_e_flow(244)_ -0.02375
     w(981) c_e_flow(245)_ 1
     w(981) c_e_flow(246)_ -0.87875000000000003
     w(981) c_e_flow(265)_ -0.02375
     w(981) c_u_surrogate(0)_ -1673.4458736714803
     w(981) c_u_surrogate(1)_ -255.48818089267093
     w(981) c_u_surrogate(2)_ -67.399794852016541
     w(981) c_u_surrogate(3)_ -524.53151166053192
     w(982) c_e_flow(225)_ -0.02375
     w(982) c_e_flow(244)_ -0.02375
     w(982) c_e_flow(245)_ 1
     w(982) c_e_flow(246)_ -0.02375
     w(982) c_e_flow(265)_ -0.87875000000000003
     w(982) c_u_surrogate(0)_ -1673.4458736714803
     w(982) c_u_surrogate(1)_ -361.31485044444588
     w(982) c_u_surrogate(2)_ -47.658851990443054
     w(982) c_u_surrogate(3)_ -524.53151166053192
     w(983) c_e_flow(225)_ -0.02375
     w(983) c_e_flow(244)_ -0.87875000000000003
     w(983) c_e_flow(245)_ 1
     w(983) c_e_flow(246)_ -0.02375
     w(983) c_e_flow(265)_ -0.02375
     w(983) c_u_surrogate(0)_ -1673.4458736714803
     w(983) c_u_surrogate(1)_ -361.31485044444588
     w(983) c_u_surrogate(2)_ -67.399794852016541
     w(983) c_u_surrogate(3)_ -370.89978884119284
     w(984) c_e_flow(226)_ -0.87875000000000003
     w(984) c_e_flow(245)_ -0.02375
     w(984) c_e_flow(246)_ 1
     w(984) c_e_flow(247)_ -0.02375
     w(984) c_e_flow(266)_ -0.02375
     w(984) c_u_surrogate(0)_ -1368.3932390044336
     w(984) c_u_surrogate(1)_ -337.14849680286966
     w(984) c_u_surrogate(2)_ -80.115274235096493
     w(984) c_u_surrogate(3)_ -731.76357603386703
     w(985) c_e_flow(226)_ -0.02375
     w(985) c_e_flow(245)_ -0.02375
     w(985) c_e_flow(246)_ 1
     w(985) c_e_flow(247)_ -0.87875000000000003
     w(985) c_e_flow(266)_ -0.02375
     w(985) c_u_surrogate(0)_ -1935.2002772597177
     w(985) c_u_surrogate(1)_ -238.39998835616021
     w(985) c_u_surrogate(2)_ -80.115274235096493
     w(985) c_u_surrogate(3)_ -731.76357603386703
     w(986) c_e_flow(226)_ -0.02375
     w(986) c_e_flow(245)_ -0.02375
     w(986) c_e_flow(246)_ 1
     w(986) c_e_flow(247)_ -0.02375
     w(986) c_e_flow(266)_ -0.87875000000000003
     w(986) c_u_surrogate(0)_ -1935.2002772597177
     w(986) c_u_surrogate(1)_ -337.14849680286966
     w(986) c_u_surrogate(2)_ -56.650053688256627
     w(986) c_u_surrogate(3)_ -731.76357603386703
     w(987) c_e_flow(226)_ -0.02375
     w(987) c_e_flow(245)_ -0.87875000000000003
     w(987) c_e_flow(246)_ 1
     w(987) c_e_flow(247)_ -0.02375
     w(987) c_e_flow(266)_ -0.02375
     w(987) c_u_surrogate(0)_ -1935.2002772597177
     w(987) c_u_surrogate(1)_ -337.14849680286966
     w(987) c_u_surrogate(2)_ -80.115274235096493
     w(987) c_u_surrogate(3)_ -517.43498683886514
     w(988) c_e_flow(227)_ -0.87875000000000003
     w(988) c_e_flow(246)_ -0.02375
     w(988) c_e_flow(247)_ 1
     w(988) c_e_flow(248)_ -0.02375
     w(988) c_e_flow(267)_ -0.02375
     w(988) c_u_surrogate(0)_ -1606.8795480773842
     w(988) c_u_surrogate(1)_ -320.61017037480815
     w(988) c_u_surrogate(2)_ -96.978961764330208
     w(988) c_u_surrogate(3)_ -1025.7191393664943
     w(989) c_e_flow(227)_ -0.02375
     w(989) c_e_flow(246)_ -0.02375
     w(989) c_e_flow(247)_ 1
     w(989) c_e_flow(248)_ -0.87875000000000003
     w(989) c_e_flow(267)_ -0.02375
     w(989) c_u_surrogate(0)_ -2272.4708499909866
     w(989) c_u_surrogate(1)_ -226.70562558940119
     w(989) c_u_surrogate(2)_ -96.978961764330208
     w(989) c_u_surrogate(3)_ -1025.7191393664943
     w(990) c_e_flow(227)_ -0.02375
     w(990) c_e_flow(246)_ -0.02375
     w(990) c_e_flow(247)_ 1
     w(990) c_e_flow(248)_ -0.02375
     w(990) c_e_flow(267)_ -0.87875000000000003
     w(990) c_u_surrogate(0)_ -2272.4708499909866
     w(990) c_u_surrogate(1)_ -320.61017037480815
     w(990) c_u_surrogate(2)_ -68.574481495988806
     w(990) c_u_surrogate(3)_ -1025.7191393664943
     w(991) c_e_flow(227)_ -0.02375
     w(991) c_e_flow(246)_ -0.87875000000000003
     w(991) c_e_flow(247)_ 1
     w(991) c_e_flow(248)_ -0.02375
     w(991) c_e_flow(267)_ -0.02375
     w(991) c_u_surrogate(0)_ -2272.4708499909866
     w(991) c_u_surrogate(1)_ -320.61017037480815
     w(991) c_u_surrogate(2)_ -96.978961764330208
     w(991) c_u_surrogate(3)_ -725.2929590388776
     w(992) c_e_flow(228)_ -0.87875000000000003
     w(992) c_e_flow(247)_ -0.02375
     w(992) c_e_flow(248)_ 1
     w(992) c_e_flow(249)_ -0.02375
     w(992) c_e_flow(268)_ -0.02375
     w(992) c_u_surrogate(0)_ -1911.8537439098684
     w(992) c_u_surrogate(1)_ -309.92274797484743
     w(992) c_u_surrogate(2)_ -119.24423840029306
     w(992) c_u_surrogate(3)_ -1444.7940788043591
     w(993) c_e_flow(228)_ -0.02375
     w(993) c_e_flow(247)_ -0.02375
     w(993) c_e_flow(248)_ 1
     w(993) c_e_flow(249)_ -0.87875000000000003
     w(993) c_e_flow(268)_ -0.02375
     w(993) c_u_surrogate(0)_ -2703.7694939111134
     w(993) c_u_surrogate(1)_ -219.14847673698395
     w(993) c_u_surrogate(2)_ -119.24423840029306
     w(993) c_u_surrogate(3)_ -1444.7940788043591
     w(994) c_e_flow(228)_ -0.02375
     w(994) c_e_flow(247)_ -0.02375
     w(994) c_e_flow(248)_ 1
     w(994) c_e_flow(249)_ -0.02375
     w(994) c_e_flow(268)_ -0.87875000000000003
     w(994) c_u_surrogate(0)_ -2703.7694939111134
     w(994) c_u_surrogate(1)_ -309.92274797484743
     w(994) c_u_surrogate(2)_ -84.318409590272523
     w(994) c_u_surrogate(3)_ -1444.7940788043591
     w(995) c_e_flow(228)_ -0.02375
     w(995) c_e_flow(247)_ -0.87875000000000003
     w(995) c_e_flow(248)_ 1
     w(995) c_e_flow(249)_ -0.02375
     w(995) c_e_flow(268)_ -0.02375
     w(995) c_u_surrogate(0)_ -2703.7694939111134
     w(995) c_u_surrogate(1)_ -309.92274797484743
     w(995) c_u_surrogate(2)_ -119.24423840029306
     w(995) c_u_surrogate(3)_ -1021.6236905407334
     w(996) c_e_flow(229)_ -0.87875000000000003
     w(996) c_e_flow(248)_ -0.02375
     w(996) c_e_flow(249)_ 1
     w(996) c_e_flow(250)_ -0.02375
     w(996) c_e_flow(269)_ -0.02375
     w(996) c_u_surrogate(0)_ -2300.3112707431687
     w(996) c_u_surrogate(1)_ -303.88972300575472
     w(996) c_u_surrogate(2)_ -148.60463125541673
     w(996) c_u_surrogate(3)_ -2045.0777661553145
     w(997) c_e_flow(229)_ -0.02375
     w(997) c_e_flow(248)_ -0.02375
     w(997) c_e_flow(249)_ 1
     w(997) c_e_flow(250)_ -0.87875000000000003
     w(997) c_e_flow(269)_ -0.02375
     w(997) c_u_surrogate(0)_ -3253.1313967646779
     w(997) c_u_surrogate(1)_ -214.88248387027073
     w(997) c_u_surrogate(2)_ -148.60463125541673
     w(997) c_u_surrogate(3)_ -2045.0777661553145
     w(998) c_e_flow(229)_ -0.02375
     w(998) c_e_flow(248)_ -0.02375
     w(998) c_e_flow(249)_ 1
     w(998) c_e_flow(250)_ -0.02375
     w(998) c_e_flow(269)_ -0.87875000000000003
     w(998) c_u_surrogate(0)_ -3253.1313967646779
     w(998) c_u_surrogate(1)_ -303.88972300575472
     w(998) c_u_surrogate(2)_ -105.07934247643152
     w(998) c_u_surrogate(3)_ -2045.0777661553145
     w(999) c_e_flow(229)_ -0.02375
     w(999) c_e_flow(248)_ -0.87875000000000003
     w(999) c_e_flow(249)_ 1
     w(999) c_e_flow(250)_ -0.02375
     w(999) c_e_flow(269)_ -0.02375
     w(999) c_u_surrogate(0)_ -3253.1313967646779
     w(999) c_u_surrogate(1)_ -303.88972300575472
     w(999) c_u_surrogate(2)_ -148.60463125541673
     w(999) c_u_surrogate(3)_ -1446.0883565022593
     w(1000) c_e_flow(230)_ -0.87875000000000003
     w(1000) c_e_flow(249)_ -0.02375
     w(1000) c_e_flow(250)_ 1
     w(1000) c_e_flow(251)_ -0.02375
     w(1000) c_e_flow(270)_ -0.02375
     w(1000) c_u_surrogate(0)_ -2794.1679712204841
     w(1000) c_u_surrogate(1)_ -301.67652238730261
     w(1000) c_u_surrogate(2)_ -187.34077179096263
     w(1000) c_u_surrogate(3)_ -2908.7245370292676
     w(1001) c_e_flow(230)_ -0.02375
     w(1001) c_e_flow(249)_ -0.02375
     w(1001) c_e_flow(250)_ 1
     w(1001) c_e_flow(251)_ -0.87875000000000003
     w(1001) c_e_flow(270)_ -0.02375
     w(1001) c_u_surrogate(0)_ -3951.5502404485242
     w(1001) c_u_surrogate(1)_ -213.31751470483698
     w(1001) c_u_surrogate(2)_ -187.34077179096263
     w(1001) c_u_surrogate(3)_ -2908.7245370292676
     w(1002) c_e_flow(230)_ -0.02375
     w(1002) c_e_flow(249)_ -0.02375
     w(1002) c_e_flow(250)_ 1
     w(1002) c_e_flow(251)_ -0.02375
     w(1002) c_e_flow(270)_ -0.87875000000000003
     w(1002) c_u_surrogate(0)_ -3951.5502404485242
     w(1002) c_u_surrogate(1)_ -301.67652238730261
     w(1002) c_u_surrogate(2)_ -132.46993012611117
     w(1002) c_u_surrogate(3)_ -2908.7245370292676
     w(1003) c_e_flow(230)_ -0.02375
     w(1003) c_e_flow(249)_ -0.87875000000000003
     w(1003) c_e_flow(250)_ 1
     w(1003) c_e_flow(251)_ -0.02375
     w(1003) c_e_flow(270)_ -0.02375
     w(1003) c_u_surrogate(0)_ -3951.5502404485242
     w(1003) c_u_surrogate(1)_ -301.67652238730261
     w(1003) c_u_surrogate(2)_ -187.34077179096263
     w(1003) c_u_surrogate(3)_ -2056.7788447370963
     w(1004) c_e_flow(231)_ -0.87875000000000003
     w(1004) c_e_flow(250)_ -0.02375
     w(1004) c_e_flow(251)_ 1
     w(1004) c_e_flow(252)_ -0.02375
     w(1004) c_e_flow(271)_ -0.02375
     w(1004) c_u_surrogate(0)_ -3421.5299527175071
     w(1004) c_u_surrogate(1)_ -302.6554540850218
     w(1004) c_u_surrogate(2)_ -238.51858345332468
     w(1004) c_u_surrogate(3)_ -4156.3540721857516
     w(1005) c_e_flow(231)_ -0.02375
     w(1005) c_e_flow(250)_ -0.02375
     w(1005) c_e_flow(251)_ 1
     w(1005) c_e_flow(252)_ -0.87875000000000003
     w(1005) c_e_flow(271)_ -0.02375
     w(1005) c_u_surrogate(0)_ -4838.7740631988736
     w(1005) c_u_surrogate(1)_ -214.0097239466127
     w(1005) c_u_surrogate(2)_ -238.51858345332468
     w(1005) c_u_surrogate(3)_ -4156.3540721857516
     w(1006) c_e_flow(231)_ -0.02375
     w(1006) c_e_flow(250)_ -0.02375
     w(1006) c_e_flow(251)_ 1
     w(1006) c_e_flow(252)_ -0.02375
     w(1006) c_e_flow(271)_ -0.87875000000000003
     w(1006) c_u_surrogate(0)_ -4838.7740631988736
     w(1006) c_u_surrogate(1)_ -302.6554540850218
     w(1006) c_u_surrogate(2)_ -168.65810779885533
     w(1006) c_u_surrogate(3)_ -4156.3540721857516
     w(1007) c_e_flow(231)_ -0.02375
     w(1007) c_e_flow(250)_ -0.87875000000000003
     w(1007) c_e_flow(251)_ 1
     w(1007) c_e_flow(252)_ -0.02375
     w(1007) c_e_flow(271)_ -0.02375
     w(1007) c_u_surrogate(0)_ -4838.7740631988736
     w(1007) c_u_surrogate(1)_ -302.6554540850218
     w(1007) c_u_surrogate(2)_ -238.51858345332468
     w(1007) c_u_surrogate(3)_ -2938.9861494548663
     w(1008) c_e_flow(232)_ -0.87875000000000003
     w(1008) c_e_flow(251)_ -0.02375
     w(1008) c_e_flow(252)_ 1
     w(1008) c_e_flow(253)_ -0.02375
     w(1008) c_e_flow(272)_ -0.02375
     w(1008) c_u_surrogate(0)_ -4218.1806155454815
     w(1008) c_u_surrogate(1)_ -306.25262430975027
     w(1008) c_u_surrogate(2)_ -306.25262430975044
     w(1008) c_u_surrogate(3)_ -5965.4082350437038
     w(1009) c_e_flow(232)_ -0.02375
     w(1009) c_e_flow(251)_ -0.02375
     w(1009) c_e_flow(252)_ 1
     w(1009) c_e_flow(253)_ -0.87875000000000003
     w(1009) c_e_flow(272)_ -0.02375
     w(1009) c_u_surrogate(0)_ -5965.4082350437093
     w(1009) c_u_surrogate(1)_ -216.55330740560052
     w(1009) c_u_surrogate(2)_ -306.25262430975044
     w(1009) c_u_surrogate(3)_ -5965.4082350437038
     w(1010) c_e_flow(232)_ -0.02375
     w(1010) c_e_flow(251)_ -0.02375
     w(1010) c_e_flow(252)_ 1
     w(1010) c_e_flow(253)_ -0.02375
     w(1010) c_e_flow(272)_ -0.87875000000000003
     w(1010) c_u_surrogate(0)_ -5965.4082350437093
     w(1010) c_u_surrogate(1)_ -306.25262430975027
     w(1010) c_u_surrogate(2)_ -216.55330740560069
     w(1010) c_u_surrogate(3)_ -5965.4082350437038
     w(1011) c_e_flow(232)_ -0.02375
     w(1011) c_e_flow(251)_ -0.87875000000000003
     w(1011) c_e_flow(252)_ 1
     w(1011) c_e_flow(253)_ -0.02375
     w(1011) c_e_flow(272)_ -0.02375
     w(1011) c_u_surrogate(0)_ -5965.4082350437093
     w(1011) c_u_surrogate(1)_ -306.25262430975027
     w(1011) c_u_surrogate(2)_ -306.25262430975044
     w(1011) c_u_surrogate(3)_ -4218.1806155454769
     w(1012) c_e_flow(233)_ -0.87875000000000003
     w(1012) c_e_flow(252)_ -0.02375
     w(1012) c_e_flow(253)_ 1
     w(1012) c_e_flow(254)_ -0.02375
     w(1012) c_e_flow(273)_ -0.02375
     w(1012) c_u_surrogate(0)_ -5228.997414968253
     w(1012) c_u_surrogate(1)_ -311.71400231479379
     w(1012) c_u_surrogate(2)_ -396.04233428825614
     w(1012) c_u_surrogate(3)_ -8597.2156576232064
     w(1013) c_e_flow(233)_ -0.02375
     w(1013) c_e_flow(252)_ -0.02375
     w(1013) c_e_flow(253)_ 1
     w(1013) c_e_flow(254)_ -0.87875000000000003
     w(1013) c_e_flow(273)_ -0.02375
     w(1013) c_u_surrogate(0)_ -7394.9190618619577
     w(1013) c_u_surrogate(1)_ -220.41508482758985
     w(1013) c_u_surrogate(2)_ -396.04233428825614
     w(1013) c_u_surrogate(3)_ -8597.2156576232064
     w(1014) c_e_flow(233)_ -0.02375
     w(1014) c_e_flow(252)_ -0.02375
     w(1014) c_e_flow(253)_ 1
     w(1014) c_e_flow(254)_ -0.02375
     w(1014) c_e_flow(273)_ -0.87875000000000003
     w(1014) c_u_surrogate(0)_ -7394.9190618619577
     w(1014) c_u_surrogate(1)_ -311.71400231479379
     w(1014) c_u_surrogate(2)_ -280.04422021217545
     w(1014) c_u_surrogate(3)_ -8597.2156576232064
     w(1015) c_e_flow(233)_ -0.02375
     w(1015) c_e_flow(252)_ -0.87875000000000003
     w(1015) c_e_flow(253)_ 1
     w(1015) c_e_flow(254)_ -0.02375
     w(1015) c_e_flow(273)_ -0.02375
     w(1015) c_u_surrogate(0)_ -7394.9190618619577
     w(1015) c_u_surrogate(1)_ -311.71400231479379
     w(1015) c_u_surrogate(2)_ -396.04233428825614
     w(1015) c_u_surrogate(3)_ -6079.149490828534
     w(1016) c_e_flow(234)_ -0.87875000000000003
     w(1016) c_e_flow(253)_ -0.02375
     w(1016) c_e_flow(254)_ 1
     w(1016) c_e_flow(255)_ -0.02375
     w(1016) c_e_flow(274)_ -0.02375
     w(1016) c_u_surrogate(0)_ -6508.1584522902049
     w(1016) c_u_surrogate(1)_ -317.64090199811471
     w(1016) c_u_surrogate(2)_ -515.14638987131445
     w(1016) c_u_surrogate(3)_ -12436.402551945397
     w(1017) c_e_flow(234)_ -0.02375
     w(1017) c_e_flow(253)_ -0.02375
     w(1017) c_e_flow(254)_ 1
     w(1017) c_e_flow(255)_ -0.87875000000000003
     w(1017) c_e_flow(274)_ -0.02375
     w(1017) c_u_surrogate(0)_ -9203.9259493018999
     w(1017) c_u_surrogate(1)_ -224.60603578507846
     w(1017) c_u_surrogate(2)_ -515.14638987131445
     w(1017) c_u_surrogate(3)_ -12436.402551945397
     w(1018) c_e_flow(234)_ -0.02375
     w(1018) c_e_flow(253)_ -0.02375
     w(1018) c_e_flow(254)_ 1
     w(1018) c_e_flow(255)_ -0.02375
     w(1018) c_e_flow(274)_ -0.87875000000000003
     w(1018) c_u_surrogate(0)_ -9203.9259493018999
     w(1018) c_u_surrogate(1)_ -317.64090199811471
     w(1018) c_u_surrogate(2)_ -364.26350558177546
     w(1018) c_u_surrogate(3)_ -12436.402551945397
     w(1019) c_e_flow(234)_ -0.02375
     w(1019) c_e_flow(253)_ -0.87875000000000003
     w(1019) c_e_flow(254)_ 1
     w(1019) c_e_flow(255)_ -0.02375
     w(1019) c_e_flow(274)_ -0.02375
     w(1019) c_u_surrogate(0)_ -9203.9259493018999
     w(1019) c_u_surrogate(1)_ -317.64090199811471
     w(1019) c_u_surrogate(2)_ -515.14638987131445
     w(1019) c_u_surrogate(3)_ -8793.8645780462739
     w(1020) c_e_flow(235)_ -0.87875000000000003
     w(1020) c_e_flow(254)_ -0.02375
     w(1020) c_e_flow(255)_ 1
     w(1020) c_e_flow(256)_ -0.02375
     w(1020) c_e_flow(275)_ -0.02375
     w(1020) c_u_surrogate(0)_ -8114.2516827610898
     w(1020) c_u_surrogate(1)_ -321.07102146562687
     w(1020) c_u_surrogate(2)_ -672.76355284525664
     w(1020) c_u_surrogate(3)_ -18046.364035915085
     w(1021) c_e_flow(235)_ -0.02375
     w(1021) c_e_flow(254)_ -0.02375
     w(1021) c_e_flow(255)_ 1
     w(1021) c_e_flow(256)_ -0.87875000000000003
     w(1021) c_e_flow(275)_ -0.02375
     w(1021) c_u_surrogate(0)_ -11475.284778269443
     w(1021) c_u_surrogate(1)_ -227.03149652083633
     w(1021) c_u_surrogate(2)_ -672.76355284525664
     w(1021) c_u_surrogate(3)_ -18046.364035915085
     w(1022) c_e_flow(235)_ -0.02375
     w(1022) c_e_flow(254)_ -0.02375
     w(1022) c_e_flow(255)_ 1
     w(1022) c_e_flow(256)_ -0.02375
     w(1022) c_e_flow(275)_ -0.87875000000000003
     w(1022) c_u_surrogate(0)_ -11475.284778269443
     w(1022) c_u_surrogate(1)_ -321.07102146562687
     w(1022) c_u_surrogate(2)_ -475.71567035203515
     w(1022) c_u_surrogate(3)_ -18046.364035915085
     w(1023) c_e_flow(235)_ -0.02375
     w(1023) c_e_flow(254)_ -0.87875000000000003
     w(1023) c_e_flow(255)_ 1
     w(1023) c_e_flow(256)_ -0.02375
     w(1023) c_e_flow(275)_ -0.02375
     w(1023) c_u_surrogate(0)_ -11475.284778269443
     w(1023) c_u_surrogate(1)_ -321.07102146562687
     w(1023) c_u_surrogate(2)_ -672.76355284525664
     w(1023) c_u_surrogate(3)_ -12760.706385556588
     w(1024) c_e_flow(236)_ -0.87875000000000003
     w(1024) c_e_flow(255)_ -0.02375
     w(1024) c_e_flow(256)_ 1
     w(1024) c_e_flow(257)_ -0.02375
     w(1024) c_e_flow(276)_ -0.02375
     w(1024) c_u_surrogate(0)_ -10088.244708430499
     w(1024) c_u_surrogate(1)_ -316.18651511365482
     w(1024) c_u_surrogate(2)_ -878.97449595163641
     w(1024) c_u_surrogate(3)_ -26240.171586026809
     w(1025) c_e_flow(236)_ -0.02375
     w(1025) c_e_flow(255)_ -0.02375
     w(1025) c_e_flow(256)_ 1
     w(1025) c_e_flow(257)_ -0.87875000000000003
     w(1025) c_e_flow(276)_ -0.02375
     w(1025) c_u_surrogate(0)_ -14266.93248720102
     w(1025) c_u_surrogate(1)_ -223.57762895660809
     w(1025) c_u_surrogate(2)_ -878.97449595163641
     w(1025) c_u_surrogate(3)_ -26240.171586026809
     w(1026) c_e_flow(236)_ -0.02375
     w(1026) c_e_flow(255)_ -0.02375
     w(1026) c_e_flow(256)_ 1
     w(1026) c_e_flow(257)_ -0.02375
     w(1026) c_e_flow(276)_ -0.87875000000000003
     w(1026) c_u_surrogate(0)_ -14266.93248720102
     w(1026) c_u_surrogate(1)_ -316.18651511365482
     w(1026) c_u_surrogate(2)_ -621.52882657742975
     w(1026) c_u_surrogate(3)_ -26240.171586026809
     w(1027) c_e_flow(236)_ -0.02375
     w(1027) c_e_flow(255)_ -0.87875000000000003
     w(1027) c_e_flow(256)_ 1
     w(1027) c_e_flow(257)_ -0.02375
     w(1027) c_e_flow(276)_ -0.02375
     w(1027) c_u_surrogate(0)_ -14266.93248720102
     w(1027) c_u_surrogate(1)_ -316.18651511365482
     w(1027) c_u_surrogate(2)_ -878.97449595163641
     w(1027) c_u_surrogate(3)_ -18554.60326797812
     w(1028) c_e_flow(237)_ -0.87875000000000003
     w(1028) c_e_flow(256)_ -0.02375
     w(1028) c_e_flow(257)_ 1
     w(1028) c_e_flow(258)_ -0.02375
     w(1028) c_e_flow(277)_ -0.02375
     w(1028) c_u_surrogate(0)_ -12382.756915439206
     w(1028) c_u_surrogate(1)_ -294.66471581230729
     w(1028) c_u_surrogate(2)_ -1138.4161707812177
     w(1028) c_u_surrogate(3)_ -38144.619605462853
     w(1029) c_e_flow(237)_ -0.02375
     w(1029) c_e_flow(256)_ -0.02375
     w(1029) c_e_flow(257)_ 1
     w(1029) c_e_flow(258)_ -0.87875000000000003
     w(1029) c_e_flow(277)_ -0.02375
     w(1029) c_u_surrogate(0)_ -17511.862769383359
     w(1029) c_u_surrogate(1)_ -208.35941872728938
     w(1029) c_u_surrogate(2)_ -1138.4161707812177
     w(1029) c_u_surrogate(3)_ -38144.619605462853
     w(1030) c_e_flow(237)_ -0.02375
     w(1030) c_e_flow(256)_ -0.02375
     w(1030) c_e_flow(257)_ 1
     w(1030) c_e_flow(258)_ -0.02375
     w(1030) c_e_flow(277)_ -0.87875000000000003
     w(1030) c_u_surrogate(0)_ -17511.862769383359
     w(1030) c_u_surrogate(1)_ -294.66471581230729
     w(1030) c_u_surrogate(2)_ -804.98179417182178
     w(1030) c_u_surrogate(3)_ -38144.619605462853
     w(1031) c_e_flow(237)_ -0.02375
     w(1031) c_e_flow(256)_ -0.87875000000000003
     w(1031) c_e_flow(257)_ 1
     w(1031) c_e_flow(258)_ -0.02375
     w(1031) c_e_flow(277)_ -0.02375
     w(1031) c_u_surrogate(0)_ -17511.862769383359
     w(1031) c_u_surrogate(1)_ -294.66471581230729
     w(1031) c_u_surrogate(2)_ -1138.4161707812177
     w(1031) c_u_surrogate(3)_ -26972.319188804111
     w(1032) c_e_flow(238)_ -0.87875000000000003
     w(1032) c_e_flow(257)_ -0.02375
     w(1032) c_e_flow(258)_ 1
     w(1032) c_e_flow(259)_ -0.02375
     w(1032) c_e_flow(278)_ -0.02375
     w(1032) c_u_surrogate(0)_ -14694.052467218144
     w(1032) c_u_surrogate(1)_ -252.21000812442884
     w(1032) c_u_surrogate(2)_ -1427.0966387601043
     w(1032) c_u_surrogate(3)_ -55156.22636451877
     w(1033) c_e_flow(238)_ -0.02375
     w(1033) c_e_flow(257)_ -0.02375
     w(1033) c_e_flow(258)_ 1
     w(1033) c_e_flow(259)_ -0.87875000000000003
     w(1033) c_e_flow(278)_ -0.02375
     w(1033) c_u_surrogate(0)_ -20780.528285361739
     w(1033) c_u_surrogate(1)_ -178.33940702789786
     w(1033) c_u_surrogate(2)_ -1427.0966387601043
     w(1033) c_u_surrogate(3)_ -55156.22636451877
     w(1034) c_e_flow(238)_ -0.02375
     w(1034) c_e_flow(257)_ -0.02375
     w(1034) c_e_flow(258)_ 1
     w(1034) c_e_flow(259)_ -0.02375
     w(1034) c_e_flow(278)_ -0.87875000000000003
     w(1034) c_u_surrogate(0)_ -20780.528285361739
     w(1034) c_u_surrogate(1)_ -252.21000812442884
     w(1034) c_u_surrogate(2)_ -1009.1097106757985
     w(1034) c_u_surrogate(3)_ -55156.22636451877
     w(1035) c_e_flow(238)_ -0.02375
     w(1035) c_e_flow(257)_ -0.87875000000000003
     w(1035) c_e_flow(258)_ 1
     w(1035) c_e_flow(259)_ -0.02375
     w(1035) c_e_flow(278)_ -0.02375
     w(1035) c_u_surrogate(0)_ -20780.528285361739
     w(1035) c_u_surrogate(1)_ -252.21000812442884
     w(1035) c_u_surrogate(2)_ -1427.0966387601043
     w(1035) c_u_surrogate(3)_ -39001.34168701146
     w(1036) c_e_flow(239)_ -0.87875000000000003
     w(1036) c_e_flow(258)_ -0.02375
     w(1036) c_e_flow(259)_ 0.97624999999999995
     w(1036) c_e_flow(279)_ -0.02375
     w(1036) c_u_surrogate(0)_ -16277.357696964162
     w(1036) c_u_surrogate(1)_ -197.00393174295323
     w(1036) c_u_surrogate(2)_ -1645.7904192402484
     w(1036) c_u_surrogate(3)_ -78467.559261757968
     w(1037) c_e_flow(239)_ -0.02375
     w(1037) c_e_flow(258)_ -0.02375
     w(1037) c_e_flow(259)_ 0.12124999999999997
     w(1037) c_e_flow(279)_ -0.02375
     w(1037) c_u_surrogate(0)_ -23019.660014644804
     w(1037) c_u_surrogate(1)_ -139.30281605585398
     w(1037) c_u_surrogate(2)_ -1645.7904192402484
     w(1037) c_u_surrogate(3)_ -78467.559261757968
     w(1038) c_e_flow(239)_ -0.02375
     w(1038) c_e_flow(258)_ -0.02375
     w(1038) c_e_flow(259)_ 0.97624999999999995
     w(1038) c_e_flow(279)_ -0.87875000000000003
     w(1038) c_u_surrogate(0)_ -23019.660014644804
     w(1038) c_u_surrogate(1)_ -197.00393174295323
     w(1038) c_u_surrogate(2)_ -1163.7495658566306
     w(1038) c_u_surrogate(3)_ -78467.559261757968
     w(1039) c_e_flow(239)_ -0.02375
     w(1039) c_e_flow(258)_ -0.87875000000000003
     w(1039) c_e_flow(259)_ 0.97624999999999995
     w(1039) c_e_flow(279)_ -0.02375
     w(1039) c_u_surrogate(0)_ -23019.660014644804
     w(1039) c_u_surrogate(1)_ -197.00393174295323
     w(1039) c_u_surrogate(2)_ -1645.7904192402484
     w(1039) c_u_surrogate(3)_ -55484.943257146333
     w(1040) c_e_flow(240)_ -0.87875000000000003
     w(1040) c_e_flow(260)_ 0.97624999999999995
     w(1040) c_e_flow(261)_ -0.02375
     w(1040) c_e_flow(280)_ -0.02375
     w(1040) c_u_surrogate(0)_ -1223.6571005077617
     w(1040) c_u_surrogate(1)_ -1120.9781653073881
     w(1040) c_u_surrogate(2)_ -47.141069134342864
     w(1040) c_u_surrogate(3)_ -134.9352244273723
     w(1041) c_e_flow(240)_ -0.02375
     w(1041) c_e_flow(260)_ 0.97624999999999995
     w(1041) c_e_flow(261)_ -0.87875000000000003
     w(1041) c_e_flow(280)_ -0.02375
     w(1041) c_u_surrogate(0)_ -1730.512467232214
     w(1041) c_u_surrogate(1)_ -792.65126225090876
     w(1041) c_u_surrogate(2)_ -47.141069134342864
     w(1041) c_u_surrogate(3)_ -134.9352244273723
     w(1042) c_e_flow(240)_ -0.02375
     w(1042) c_e_flow(260)_ 0.97624999999999995
     w(1042) c_e_flow(261)_ -0.02375
     w(1042) c_e_flow(280)_ -0.87875000000000003
     w(1042) c_u_surrogate(0)_ -1730.512467232214
     w(1042) c_u_surrogate(1)_ -1120.9781653073881
     w(1042) c_u_surrogate(2)_ -33.333769657277692
     w(1042) c_u_surrogate(3)_ -134.9352244273723
     w(1043) c_e_flow(240)_ -0.02375
     w(1043) c_e_flow(260)_ 0.12124999999999997
     w(1043) c_e_flow(261)_ -0.02375
     w(1043) c_e_flow(280)_ -0.02375
     w(1043) c_u_surrogate(0)_ -1730.512467232214
     w(1043) c_u_surrogate(1)_ -1120.9781653073881
     w(1043) c_u_surrogate(2)_ -47.141069134342864
     w(1043) c_u_surrogate(3)_ -95.413612213523635
     w(1044) c_e_flow(241)_ -0.87875000000000003
     w(1044) c_e_flow(260)_ -0.02375
     w(1044) c_e_flow(261)_ 1
     w(1044) c_e_flow(262)_ -0.02375
     w(1044) c_e_flow(281)_ -0.02375
     w(1044) c_u_surrogate(0)_ -1257.4798585202554
     w(1044) c_u_surrogate(1)_ -881.18918431132363
     w(1044) c_u_surrogate(2)_ -48.687362582693709
     w(1044) c_u_surrogate(3)_ -185.10339914341489
     w(1045) c_e_flow(241)_ -0.02375
     w(1045) c_e_flow(260)_ -0.02375
     w(1045) c_e_flow(261)_ 1
     w(1045) c_e_flow(262)_ -0.87875000000000003
     w(1045) c_e_flow(281)_ -0.02375
     w(1045) c_u_surrogate(0)_ -1778.3450703303461
     w(1045) c_u_surrogate(1)_ -623.09484773477936
     w(1045) c_u_surrogate(2)_ -48.687362582693709
     w(1045) c_u_surrogate(3)_ -185.10339914341489
     w(1046) c_e_flow(241)_ -0.02375
     w(1046) c_e_flow(260)_ -0.02375
     w(1046) c_e_flow(261)_ 1
     w(1046) c_e_flow(262)_ -0.02375
     w(1046) c_e_flow(281)_ -0.87875000000000003
     w(1046) c_u_surrogate(0)_ -1778.3450703303461
     w(1046) c_u_surrogate(1)_ -881.18918431132363
     w(1046) c_u_surrogate(2)_ -34.427164240310901
     w(1046) c_u_surrogate(3)_ -185.10339914341489
     w(1047) c_e_flow(241)_ -0.02375
     w(1047) c_e_flow(260)_ -0.87875000000000003
     w(1047) c_e_flow(261)_ 1
     w(1047) c_e_flow(262)_ -0.02375
     w(1047) c_e_flow(281)_ -0.02375
     w(1047) c_u_surrogate(0)_ -1778.3450703303461
     w(1047) c_u_surrogate(1)_ -881.18918431132363
     w(1047) c_u_surrogate(2)_ -48.687362582693709
     w(1047) c_u_surrogate(3)_ -130.88786875498883
     w(1048) c_e_flow(242)_ -0.87875000000000003
     w(1048) c_e_flow(261)_ -0.02375
     w(1048) c_e_flow(262)_ 1
     w(1048) c_e_flow(263)_ -0.02375
     w(1048) c_e_flow(282)_ -0.02375
     w(1048) c_u_surrogate(0)_ -1326.6425067044192
     w(1048) c_u_surrogate(1)_ -727.58713085631939
     w(1048) c_u_surrogate(2)_ -51.869592904943282
     w(1048) c_u_surrogate(3)_ -254.32435300050963
     w(1049) c_e_flow(242)_ -0.02375
     w(1049) c_e_flow(261)_ -0.02375
     w(1049) c_e_flow(262)_ 1
     w(1049) c_e_flow(263)_ -0.87875000000000003
     w(1049) c_e_flow(282)_ -0.02375
     w(1049) c_u_surrogate(0)_ -1876.1558254020294
     w(1049) c_u_surrogate(1)_ -514.48179413256742
     w(1049) c_u_surrogate(2)_ -51.869592904943282
     w(1049) c_u_surrogate(3)_ -254.32435300050963
     w(1050) c_e_flow(242)_ -0.02375
     w(1050) c_e_flow(261)_ -0.02375
     w(1050) c_e_flow(262)_ 1
     w(1050) c_e_flow(263)_ -0.02375
     w(1050) c_e_flow(282)_ -0.87875000000000003
     w(1050) c_u_surrogate(0)_ -1876.1558254020294
     w(1050) c_u_surrogate(1)_ -727.58713085631939
     w(1050) c_u_surrogate(2)_ -36.677340880471029
     w(1050) c_u_surrogate(3)_ -254.32435300050963
     w(1051) c_e_flow(242)_ -0.02375
     w(1051) c_e_flow(261)_ -0.87875000000000003
     w(1051) c_e_flow(262)_ 1
     w(1051) c_e_flow(263)_ -0.02375
     w(1051) c_e_flow(282)_ -0.02375
     w(1051) c_u_surrogate(0)_ -1876.1558254020294
     w(1051) c_u_surrogate(1)_ -727.58713085631939
     w(1051) c_u_surrogate(2)_ -51.869592904943282
     w(1051) c_u_surrogate(3)_ -179.83447462754165
     w(1052) c_e_flow(243)_ -0.87875000000000003
     w(1052) c_e_flow(262)_ -0.02375
     w(1052) c_e_flow(263)_ 1
     w(1052) c_e_flow(264)_ -0.02375
     w(1052) c_e_flow(283)_ -0.02375
     w(1052) c_u_surrogate(0)_ -1434.3520677968438
     w(1052) c_u_surrogate(1)_ -623.44036971688456
     w(1052) c_u_surrogate(2)_ -56.878702453819592
     w(1052) c_u_surrogate(3)_ -350.20165616241815
     w(1053) c_e_flow(243)_ -0.02375
     w(1053) c_e_flow(262)_ -0.02375
     w(1053) c_e_flow(263)_ 1
     w(1053) c_e_flow(264)_ -0.87875000000000003
     w(1053) c_e_flow(283)_ -0.02375
     w(1053) c_u_surrogate(0)_ -2028.4801474961894
     w(1053) c_u_surrogate(1)_ -440.83891309225737
     w(1053) c_u_surrogate(2)_ -56.878702453819592
     w(1053) c_u_surrogate(3)_ -350.20165616241815
     w(1054) c_e_flow(243)_ -0.02375
     w(1054) c_e_flow(262)_ -0.02375
     w(1054) c_e_flow(263)_ 1
     w(1054) c_e_flow(264)_ -0.02375
     w(1054) c_e_flow(283)_ -0.87875000000000003
     w(1054) c_u_surrogate(0)_ -2028.4801474961894
     w(1054) c_u_surrogate(1)_ -623.44036971688456
     w(1054) c_u_surrogate(2)_ -40.219316210187756
     w(1054) c_u_surrogate(3)_ -350.20165616241815
     w(1055) c_e_flow(243)_ -0.02375
     w(1055) c_e_flow(262)_ -0.87875000000000003
     w(1055) c_e_flow(263)_ 1
     w(1055) c_e_flow(264)_ -0.02375
     w(1055) c_e_flow(283)_ -0.02375
     w(1055) c_u_surrogate(0)_ -2028.4801474961894
     w(1055) c_u_surrogate(1)_ -623.44036971688456
     w(1055) c_u_surrogate(2)_ -56.878702453819592
     w(1055) c_u_surrogate(3)_ -247.6299658552056
     w(1056) c_e_flow(244)_ -0.87875000000000003
     w(1056) c_e_flow(263)_ -0.02375
     w(1056) c_e_flow(264)_ 1
     w(1056) c_e_flow(265)_ -0.02375
     w(1056) c_e_flow(284)_ -0.02375
     w(1056) c_u_surrogate(0)_ -1585.7925442988915
     w(1056) c_u_surrogate(1)_ -550.42714852468021
     w(1056) c_u_surrogate(2)_ -64.027079653204609
     w(1056) c_u_surrogate(3)_ -483.58697030611552
     w(1057) c_e_flow(244)_ -0.02375
     w(1057) c_e_flow(263)_ -0.02375
     w(1057) c_e_flow(264)_ 1
     w(1057) c_e_flow(265)_ -0.87875000000000003
     w(1057) c_e_flow(284)_ -0.02375
     w(1057) c_u_surrogate(0)_ -2242.6493232576295
     w(1057) c_u_surrogate(1)_ -389.2107692709763
     w(1057) c_u_surrogate(2)_ -64.027079653204609
     w(1057) c_u_surrogate(3)_ -483.58697030611552
     w(1058) c_e_flow(244)_ -0.02375
     w(1058) c_e_flow(263)_ -0.02375
     w(1058) c_e_flow(264)_ 1
     w(1058) c_e_flow(265)_ -0.02375
     w(1058) c_e_flow(284)_ -0.87875000000000003
     w(1058) c_u_surrogate(0)_ -2242.6493232576295
     w(1058) c_u_surrogate(1)_ -550.42714852468021
     w(1058) c_u_surrogate(2)_ -45.273982202352201
     w(1058) c_u_surrogate(3)_ -483.58697030611552
     w(1059) c_e_flow(244)_ -0.02375
     w(1059) c_e_flow(263)_ -0.87875000000000003
     w(1059) c_e_flow(264)_ 1
     w(1059) c_e_flow(265)_ -0.02375
     w(1059) c_e_flow(284)_ -0.02375
     w(1059) c_u_surrogate(0)_ -2242.6493232576295
     w(1059) c_u_surrogate(1)_ -550.42714852468021
     w(1059) c_u_surrogate(2)_ -64.027079653204609
     w(1059) c_u_surrogate(3)_ -341.94762599691194
     w(1060) c_e_flow(245)_ -0.87875000000000003
     w(1060) c_e_flow(264)_ -0.02375
     w(1060) c_e_flow(265)_ 1
     w(1060) c_e_flow(266)_ -0.02375
     w(1060) c_e_flow(285)_ -0.02375
     w(1060) c_u_surrogate(0)_ -1788.5007225768502
     w(1060) c_u_surrogate(1)_ -498.30483403867117
     w(1060) c_u_surrogate(2)_ -73.776756122742299
     w(1060) c_u_surrogate(3)_ -670.03888310396758
     w(1061) c_e_flow(245)_ -0.02375
     w(1061) c_e_flow(264)_ -0.02375
     w(1061) c_e_flow(265)_ 1
     w(1061) c_e_flow(266)_ -0.87875000000000003
     w(1061) c_e_flow(285)_ -0.02375
     w(1061) c_u_surrogate(0)_ -2529.3219781822622
     w(1061) c_u_surrogate(1)_ -352.35472724678152
     w(1061) c_u_surrogate(2)_ -73.776756122742299
     w(1061) c_u_surrogate(3)_ -670.03888310396758
     w(1062) c_e_flow(245)_ -0.02375
     w(1062) c_e_flow(264)_ -0.02375
     w(1062) c_e_flow(265)_ 1
     w(1062) c_e_flow(266)_ -0.02375
     w(1062) c_e_flow(285)_ -0.87875000000000003
     w(1062) c_u_surrogate(0)_ -2529.3219781822622
     w(1062) c_u_surrogate(1)_ -498.30483403867117
     w(1062) c_u_surrogate(2)_ -52.168044548337214
     w(1062) c_u_surrogate(3)_ -670.03888310396758
     w(1063) c_e_flow(245)_ -0.02375
     w(1063) c_e_flow(264)_ -0.87875000000000003
     w(1063) c_e_flow(265)_ 1
     w(1063) c_e_flow(266)_ -0.02375
     w(1063) c_e_flow(285)_ -0.02375
     w(1063) c_u_surrogate(0)_ -2529.3219781822622
     w(1063) c_u_surrogate(1)_ -498.30483403867117
     w(1063) c_u_surrogate(2)_ -73.776756122742299
     w(1063) c_u_surrogate(3)_ -473.78903790147592
     w(1064) c_e_flow(246)_ -0.87875000000000003
     w(1064) c_e_flow(265)_ -0.02375
     w(1064) c_e_flow(266)_ 1
     w(1064) c_e_flow(267)_ -0.02375
     w(1064) c_e_flow(286)_ -0.02375
     w(1064) c_u_surrogate(0)_ -2052.8498412758354
     w(1064) c_u_surrogate(1)_ -460.90506910532906
     w(1064) c_u_surrogate(2)_ -86.778154575462182
     w(1064) c_u_surrogate(3)_ -931.95226638054169
     w(1065) c_e_flow(246)_ -0.02375
     w(1065) c_e_flow(265)_ -0.02375
     w(1065) c_e_flow(266)_ 1
     w(1065) c_e_flow(267)_ -0.87875000000000003
     w(1065) c_e_flow(286)_ -0.02375
     w(1065) c_u_surrogate(0)_ -2903.1680870477421
     w(1065) c_u_surrogate(1)_ -325.90909984763249
     w(1065) c_u_surrogate(2)_ -86.778154575462182
     w(1065) c_u_surrogate(3)_ -931.95226638054169
     w(1066) c_e_flow(246)_ -0.02375
     w(1066) c_e_flow(265)_ -0.02375
     w(1066) c_e_flow(266)_ 1
     w(1066) c_e_flow(267)_ -0.02375
     w(1066) c_e_flow(286)_ -0.87875000000000003
     w(1066) c_u_surrogate(0)_ -2903.1680870477421
     w(1066) c_u_surrogate(1)_ -460.90506910532906
     w(1066) c_u_surrogate(2)_ -61.361421559163738
     w(1066) c_u_surrogate(3)_ -931.95226638054169
     w(1067) c_e_flow(246)_ -0.02375
     w(1067) c_e_flow(265)_ -0.87875000000000003
     w(1067) c_e_flow(266)_ 1
     w(1067) c_e_flow(267)_ -0.02375
     w(1067) c_e_flow(286)_ -0.02375
     w(1067) c_u_surrogate(0)_ -2903.1680870477421
     w(1067) c_u_surrogate(1)_ -460.90506910532906
     w(1067) c_u_surrogate(2)_ -86.778154575462182
     w(1067) c_u_surrogate(3)_ -658.9897672998527
     w(1068) c_e_flow(247)_ -0.87875000000000003
     w(1068) c_e_flow(266)_ -0.02375
     w(1068) c_e_flow(267)_ 1
     w(1068) c_e_flow(268)_ -0.02375
     w(1068) c_e_flow(287)_ -0.02375
     w(1068) c_u_surrogate(0)_ -2392.6824916501087
     w(1068) c_u_surrogate(1)_ -434.31538383514197
     w(1068) c_u_surrogate(2)_ -103.92346472496642
     w(1068) c_u_surrogate(3)_ -1301.6746256391989
     w(1069) c_e_flow(247)_ -0.02375
     w(1069) c_e_flow(266)_ -0.02375
     w(1069) c_e_flow(267)_ 1
     w(1069) c_e_flow(268)_ -0.87875000000000003
     w(1069) c_e_flow(287)_ -0.02375
     w(1069) c_u_surrogate(0)_ -3383.7640301442339
     w(1069) c_u_surrogate(1)_ -307.1073530834671
     w(1069) c_u_surrogate(2)_ -103.92346472496642
     w(1069) c_u_surrogate(3)_ -1301.6746256391989
     w(1070) c_e_flow(247)_ -0.02375
     w(1070) c_e_flow(266)_ -0.02375
     w(1070) c_e_flow(267)_ 1
     w(1070) c_e_flow(268)_ -0.02375
     w(1070) c_e_flow(287)_ -0.87875000000000003
     w(1070) c_u_surrogate(0)_ -3383.7640301442339
     w(1070) c_u_surrogate(1)_ -434.31538383514197
     w(1070) c_u_surrogate(2)_ -73.484986631424718
     w(1070) c_u_surrogate(3)_ -1301.6746256391989
     w(1071) c_e_flow(247)_ -0.02375
     w(1071) c_e_flow(266)_ -0.87875000000000003
     w(1071) c_e_flow(267)_ 1
     w(1071) c_e_flow(268)_ -0.02375
     w(1071) c_e_flow(287)_ -0.02375
     w(1071) c_u_surrogate(0)_ -3383.7640301442339
     w(1071) c_u_surrogate(1)_ -434.31538383514197
     w(1071) c_u_surrogate(2)_ -103.92346472496642
     w(1071) c_u_surrogate(3)_ -920.42295468793827
     w(1072) c_e_flow(248)_ -0.87875000000000003
     w(1072) c_e_flow(267)_ -0.02375
     w(1072) c_e_flow(268)_ 1
     w(1072) c_e_flow(269)_ -0.02375
     w(1072) c_e_flow(288)_ -0.02375
     w(1072) c_u_surrogate(0)_ -2826.1422820414077
     w(1072) c_u_surrogate(1)_ -415.95667307593311
     w(1072) c_u_surrogate(2)_ -126.41983312094135
     w(1072) c_u_surrogate(3)_ -1826.0788209578404
     w(1073) c_e_flow(248)_ -0.02375
     w(1073) c_e_flow(267)_ -0.02375
     w(1073) c_e_flow(268)_ 1
     w(1073) c_e_flow(269)_ -0.87875000000000003
     w(1073) c_e_flow(288)_ -0.02375
     w(1073) c_u_surrogate(0)_ -3996.7687444590069
     w(1073) c_u_surrogate(1)_ -294.12578421178813
     w(1073) c_u_surrogate(2)_ -126.41983312094135
     w(1073) c_u_surrogate(3)_ -1826.0788209578404
     w(1074) c_e_flow(248)_ -0.02375
     w(1074) c_e_flow(267)_ -0.02375
     w(1074) c_e_flow(268)_ 1
     w(1074) c_e_flow(269)_ -0.02375
     w(1074) c_e_flow(288)_ -0.87875000000000003
     w(1074) c_u_surrogate(0)_ -3996.7687444590069
     w(1074) c_u_surrogate(1)_ -415.95667307593311
     w(1074) c_u_surrogate(2)_ -89.392321276289323
     w(1074) c_u_surrogate(3)_ -1826.0788209578404
     w(1075) c_e_flow(248)_ -0.02375
     w(1075) c_e_flow(267)_ -0.87875000000000003
     w(1075) c_e_flow(268)_ 1
     w(1075) c_e_flow(269)_ -0.02375
     w(1075) c_e_flow(288)_ -0.02375
     w(1075) c_u_surrogate(0)_ -3996.7687444590069
     w(1075) c_u_surrogate(1)_ -415.95667307593311
     w(1075) c_u_surrogate(2)_ -126.41983312094135
     w(1075) c_u_surrogate(3)_ -1291.2327172804246
     w(1076) c_e_flow(249)_ -0.87875000000000003
     w(1076) c_e_flow(268)_ -0.02375
     w(1076) c_e_flow(269)_ 1
     w(1076) c_e_flow(270)_ -0.02375
     w(1076) c_e_flow(289)_ -0.02375
     w(1076) c_u_surrogate(0)_ -3376.7581814230489
     w(1076) c_u_surrogate(1)_ -404.07226786593463
     w(1076) c_u_surrogate(2)_ -155.88892369324634
     w(1076) c_u_surrogate(3)_ -2573.287987800592
     w(1077) c_e_flow(249)_ -0.02375
     w(1077) c_e_flow(268)_ -0.02375
     w(1077) c_e_flow(269)_ 1
     w(1077) c_e_flow(270)_ -0.87875000000000003
     w(1077) c_e_flow(289)_ -0.02375
     w(1077) c_u_surrogate(0)_ -4775.457217022783
     w(1077) c_u_surrogate(1)_ -285.72224069742947
     w(1077) c_u_surrogate(2)_ -155.88892369324634
     w(1077) c_u_surrogate(3)_ -2573.287987800592
     w(1078) c_e_flow(249)_ -0.02375
     w(1078) c_e_flow(268)_ -0.02375
     w(1078) c_e_flow(269)_ 1
     w(1078) c_e_flow(270)_ -0.02375
     w(1078) c_e_flow(289)_ -0.87875000000000003
     w(1078) c_u_surrogate(0)_ -4775.457217022783
     w(1078) c_u_surrogate(1)_ -404.07226786593463
     w(1078) c_u_surrogate(2)_ -110.23011505536674
     w(1078) c_u_surrogate(3)_ -2573.287987800592
     w(1079) c_e_flow(249)_ -0.02375
     w(1079) c_e_flow(268)_ -0.87875000000000003
     w(1079) c_e_flow(269)_ 1
     w(1079) c_e_flow(270)_ -0.02375
     w(1079) c_e_flow(289)_ -0.02375
     w(1079) c_u_surrogate(0)_ -4775.457217022783
     w(1079) c_u_surrogate(1)_ -404.07226786593463
     w(1079) c_u_surrogate(2)_ -155.88892369324634
     w(1079) c_u_surrogate(3)_ -1819.5893861196841
     w(1080) c_e_flow(250)_ -0.87875000000000003
     w(1080) c_e_flow(269)_ -0.02375
     w(1080) c_e_flow(270)_ 1
     w(1080) c_e_flow(271)_ -0.02375
     w(1080) c_e_flow(290)_ -0.02375
     w(1080) c_u_surrogate(0)_ -4074.8357786299798
     w(1080) c_u_surrogate(1)_ -397.41717024587956
     w(1080) c_u_surrogate(2)_ -194.5012358579728
     w(1080) c_u_surrogate(3)_ -3642.582957537471
     w(1081) c_e_flow(250)_ -0.02375
     w(1081) c_e_flow(269)_ -0.02375
     w(1081) c_e_flow(270)_ 1
     w(1081) c_e_flow(271)_ -0.87875000000000003
     w(1081) c_e_flow(290)_ -0.02375
     w(1081) c_u_surrogate(0)_ -5762.6880225816476
     w(1081) c_u_surrogate(1)_ -281.01637604083004
     w(1081) c_u_surrogate(2)_ -194.5012358579728
     w(1081) c_u_surrogate(3)_ -3642.582957537471
     w(1082) c_e_flow(250)_ -0.02375
     w(1082) c_e_flow(269)_ -0.02375
     w(1082) c_e_flow(270)_ 1
     w(1082) c_e_flow(271)_ -0.02375
     w(1082) c_e_flow(290)_ -0.87875000000000003
     w(1082) c_u_surrogate(0)_ -5762.6880225816476
     w(1082) c_u_surrogate(1)_ -397.41717024587956
     w(1082) c_u_surrogate(2)_ -137.53314282433664
     w(1082) c_u_surrogate(3)_ -3642.582957537471
     w(1083) c_e_flow(250)_ -0.02375
     w(1083) c_e_flow(269)_ -0.87875000000000003
     w(1083) c_e_flow(270)_ 1
     w(1083) c_e_flow(271)_ -0.02375
     w(1083) c_e_flow(290)_ -0.02375
     w(1083) c_u_surrogate(0)_ -5762.6880225816476
     w(1083) c_u_surrogate(1)_ -397.41717024587956
     w(1083) c_u_surrogate(2)_ -194.5012358579728
     w(1083) c_u_surrogate(3)_ -2575.6951103092956
     w(1084) c_e_flow(251)_ -0.87875000000000003
     w(1084) c_e_flow(270)_ -0.02375
     w(1084) c_e_flow(271)_ 1
     w(1084) c_e_flow(272)_ -0.02375
     w(1084) c_e_flow(291)_ -0.02375
     w(1084) c_u_surrogate(0)_ -4959.1893270579039
     w(1084) c_u_surrogate(1)_ -395.03573316145997
     w(1084) c_u_surrogate(2)_ -245.155526206817
     w(1084) c_u_surrogate(3)_ -5179.0118645347602
     w(1085) c_e_flow(251)_ -0.02375
     w(1085) c_e_flow(270)_ -0.02375
     w(1085) c_e_flow(271)_ 1
     w(1085) c_e_flow(272)_ -0.87875000000000003
     w(1085) c_e_flow(291)_ -0.02375
     w(1085) c_u_surrogate(0)_ -7013.3528047011905
     w(1085) c_u_surrogate(1)_ -279.33244572946785
     w(1085) c_u_surrogate(2)_ -245.155526206817
     w(1085) c_u_surrogate(3)_ -5179.0118645347602
     w(1086) c_e_flow(251)_ -0.02375
     w(1086) c_e_flow(270)_ -0.02375
     w(1086) c_e_flow(271)_ 1
     w(1086) c_e_flow(272)_ -0.02375
     w(1086) c_e_flow(291)_ -0.87875000000000003
     w(1086) c_u_surrogate(0)_ -7013.3528047011905
     w(1086) c_u_surrogate(1)_ -395.03573316145997
     w(1086) c_u_surrogate(2)_ -173.35113502619669
     w(1086) c_u_surrogate(3)_ -5179.0118645347602
     w(1087) c_e_flow(251)_ -0.02375
     w(1087) c_e_flow(270)_ -0.87875000000000003
     w(1087) c_e_flow(271)_ 1
     w(1087) c_e_flow(272)_ -0.02375
     w(1087) c_e_flow(291)_ -0.02375
     w(1087) c_u_surrogate(0)_ -7013.3528047011905
     w(1087) c_u_surrogate(1)_ -395.03573316145997
     w(1087) c_u_surrogate(2)_ -245.155526206817
     w(1087) c_u_surrogate(3)_ -3662.1144092581139
     w(1088) c_e_flow(252)_ -0.87875000000000003
     w(1088) c_e_flow(271)_ -0.02375
     w(1088) c_e_flow(272)_ 1
     w(1088) c_e_flow(273)_ -0.02375
     w(1088) c_e_flow(292)_ -0.02375
     w(1088) c_u_surrogate(0)_ -6079.1494908285422
     w(1088) c_u_surrogate(1)_ -396.04233428825603
     w(1088) c_u_surrogate(2)_ -311.71400231479402
     w(1088) c_u_surrogate(3)_ -7394.9190618619505
     w(1089) c_e_flow(252)_ -0.02375
     w(1089) c_e_flow(271)_ -0.02375
     w(1089) c_e_flow(272)_ 1
     w(1089) c_e_flow(273)_ -0.87875000000000003
     w(1089) c_e_flow(292)_ -0.02375
     w(1089) c_u_surrogate(0)_ -8597.2156576232192
     w(1089) c_u_surrogate(1)_ -280.04422021217533
     w(1089) c_u_surrogate(2)_ -311.71400231479402
     w(1089) c_u_surrogate(3)_ -7394.9190618619505
     w(1090) c_e_flow(252)_ -0.02375
     w(1090) c_e_flow(271)_ -0.02375
     w(1090) c_e_flow(272)_ 1
     w(1090) c_e_flow(273)_ -0.02375
     w(1090) c_e_flow(292)_ -0.87875000000000003
     w(1090) c_u_surrogate(0)_ -8597.2156576232192
     w(1090) c_u_surrogate(1)_ -396.04233428825603
     w(1090) c_u_surrogate(2)_ -220.41508482759002
     w(1090) c_u_surrogate(3)_ -7394.9190618619505
     w(1091) c_e_flow(252)_ -0.02375
     w(1091) c_e_flow(271)_ -0.87875000000000003
     w(1091) c_e_flow(272)_ 1
     w(1091) c_e_flow(273)_ -0.02375
     w(1091) c_e_flow(292)_ -0.02375
     w(1091) c_u_surrogate(0)_ -8597.2156576232192
     w(1091) c_u_surrogate(1)_ -396.04233428825603
     w(1091) c_u_surrogate(2)_ -311.71400231479402
     w(1091) c_u_surrogate(3)_ -5228.9974149682475
     w(1092) c_e_flow(253)_ -0.87875000000000003
     w(1092) c_e_flow(272)_ -0.02375
     w(1092) c_e_flow(273)_ 1
     w(1092) c_e_flow(274)_ -0.02375
     w(1092) c_e_flow(293)_ -0.02375
     w(1092) c_u_surrogate(0)_ -7496.4173907362092
     w(1092) c_u_surrogate(1)_ -399.29523011853462
     w(1092) c_u_surrogate(2)_ -399.2952301185349
     w(1092) c_u_surrogate(3)_ -10601.535143188665
     w(1093) c_e_flow(253)_ -0.02375
     w(1093) c_e_flow(272)_ -0.02375
     w(1093) c_e_flow(273)_ 1
     w(1093) c_e_flow(274)_ -0.87875000000000003
     w(1093) c_e_flow(293)_ -0.02375
     w(1093) c_u_surrogate(0)_ -10601.535143188676
     w(1093) c_u_surrogate(1)_ -282.34436491225881
     w(1093) c_u_surrogate(2)_ -399.2952301185349
     w(1093) c_u_surrogate(3)_ -10601.535143188665
     w(1094) c_e_flow(253)_ -0.02375
     w(1094) c_e_flow(272)_ -0.02375
     w(1094) c_e_flow(273)_ 1
     w(1094) c_e_flow(274)_ -0.02375
     w(1094) c_e_flow(293)_ -0.87875000000000003
     w(1094) c_u_surrogate(0)_ -10601.535143188676
     w(1094) c_u_surrogate(1)_ -399.29523011853462
     w(1094) c_u_surrogate(2)_ -282.34436491225898
     w(1094) c_u_surrogate(3)_ -10601.535143188665
     w(1095) c_e_flow(253)_ -0.02375
     w(1095) c_e_flow(272)_ -0.87875000000000003
     w(1095) c_e_flow(273)_ 1
     w(1095) c_e_flow(274)_ -0.02375
     w(1095) c_e_flow(293)_ -0.02375
     w(1095) c_u_surrogate(0)_ -10601.535143188676
     w(1095) c_u_surrogate(1)_ -399.29523011853462
     w(1095) c_u_surrogate(2)_ -399.2952301185349
     w(1095) c_u_surrogate(3)_ -7496.4173907362019
     w(1096) c_e_flow(254)_ -0.87875000000000003
     w(1096) c_e_flow(273)_ -0.02375
     w(1096) c_e_flow(274)_ 1
     w(1096) c_e_flow(275)_ -0.02375
     w(1096) c_e_flow(294)_ -0.02375
     w(1096) c_u_surrogate(0)_ -9285.1141021531221
     w(1096) c_u_surrogate(1)_ -402.78126561151419
     w(1096) c_u_surrogate(2)_ -514.57902481318831
     w(1096) c_u_surrogate(3)_ -15254.738010201618
     w(1097) c_e_flow(254)_ -0.02375
     w(1097) c_e_flow(273)_ -0.02375
     w(1097) c_e_flow(274)_ 1
     w(1097) c_e_flow(275)_ -0.87875000000000003
     w(1097) c_e_flow(294)_ -0.02375
     w(1097) c_u_surrogate(0)_ -13131.13429144663
     w(1097) c_u_surrogate(1)_ -284.80936424880167
     w(1097) c_u_surrogate(2)_ -514.57902481318831
     w(1097) c_u_surrogate(3)_ -15254.738010201618
     w(1098) c_e_flow(254)_ -0.02375
     w(1098) c_e_flow(273)_ -0.02375
     w(1098) c_e_flow(274)_ 1
     w(1098) c_e_flow(275)_ -0.02375
     w(1098) c_e_flow(294)_ -0.87875000000000003
     w(1098) c_u_surrogate(0)_ -13131.13429144663
     w(1098) c_u_surrogate(1)_ -402.78126561151419
     w(1098) c_u_surrogate(2)_ -363.86231790176618
     w(1098) c_u_surrogate(3)_ -15254.738010201618
     w(1099) c_e_flow(254)_ -0.02375
     w(1099) c_e_flow(273)_ -0.87875000000000003
     w(1099) c_e_flow(274)_ 1
     w(1099) c_e_flow(275)_ -0.02375
     w(1099) c_e_flow(294)_ -0.02375
     w(1099) c_u_surrogate(0)_ -13131.13429144663
     w(1099) c_u_surrogate(1)_ -402.78126561151419
     w(1099) c_u_surrogate(2)_ -514.57902481318831
     w(1099) c_u_surrogate(3)_ -10786.728692237743
     w(1100) c_e_flow(255)_ -0.87875000000000003
     w(1100) c_e_flow(274)_ -0.02375
     w(1100) c_e_flow(275)_ 1
     w(1100) c_e_flow(276)_ -0.02375
     w(1100) c_e_flow(295)_ -0.02375
     w(1100) c_u_surrogate(0)_ -11524.503824747057
     w(1100) c_u_surrogate(1)_ -402.49261894581463
     w(1100) c_u_surrogate(2)_ -665.87350218324798
     w(1100) c_u_surrogate(3)_ -22019.090650934242
     w(1101) c_e_flow(255)_ -0.02375
     w(1101) c_e_flow(274)_ -0.02375
     w(1101) c_e_flow(275)_ 1
     w(1101) c_e_flow(276)_ -0.87875000000000003
     w(1101) c_e_flow(295)_ -0.02375
     w(1101) c_u_surrogate(0)_ -16298.109608577892
     w(1101) c_u_surrogate(1)_ -284.60526023411859
     w(1101) c_u_surrogate(2)_ -665.87350218324798
     w(1101) c_u_surrogate(3)_ -22019.090650934242
     w(1102) c_e_flow(255)_ -0.02375
     w(1102) c_e_flow(274)_ -0.02375
     w(1102) c_e_flow(275)_ 1
     w(1102) c_e_flow(276)_ -0.02375
     w(1102) c_e_flow(295)_ -0.87875000000000003
     w(1102) c_u_surrogate(0)_ -16298.109608577892
     w(1102) c_u_surrogate(1)_ -402.49261894581463
     w(1102) c_u_surrogate(2)_ -470.84366880621008
     w(1102) c_u_surrogate(3)_ -22019.090650934242
     w(1103) c_e_flow(255)_ -0.02375
     w(1103) c_e_flow(274)_ -0.87875000000000003
     w(1103) c_e_flow(275)_ 1
     w(1103) c_e_flow(276)_ -0.02375
     w(1103) c_e_flow(295)_ -0.02375
     w(1103) c_u_surrogate(0)_ -16298.109608577892
     w(1103) c_u_surrogate(1)_ -402.49261894581463
     w(1103) c_u_surrogate(2)_ -665.87350218324798
     w(1103) c_u_surrogate(3)_ -15569.848314836912
     w(1104) c_e_flow(256)_ -0.87875000000000003
     w(1104) c_e_flow(275)_ -0.02375
     w(1104) c_e_flow(276)_ 1
     w(1104) c_e_flow(277)_ -0.02375
     w(1104) c_e_flow(296)_ -0.02375
     w(1104) c_u_surrogate(0)_ -14267.596453305039
     w(1104) c_u_surrogate(1)_ -391.12105114340551
     w(1104) c_u_surrogate(2)_ -861.89701388275375
     w(1104) c_u_surrogate(3)_ -31849.248705758335
     w(1105) c_e_flow(256)_ -0.02375
     w(1105) c_e_flow(275)_ -0.02375
     w(1105) c_e_flow(276)_ 1
     w(1105) c_e_flow(277)_ -0.87875000000000003
     w(1105) c_e_flow(296)_ -0.02375
     w(1105) c_u_surrogate(0)_ -20177.428406730258
     w(1105) c_u_surrogate(1)_ -276.56434752831251
     w(1105) c_u_surrogate(2)_ -861.89701388275375
     w(1105) c_u_surrogate(3)_ -31849.248705758335
     w(1106) c_e_flow(256)_ -0.02375
     w(1106) c_e_flow(275)_ -0.02375
     w(1106) c_e_flow(276)_ 1
     w(1106) c_e_flow(277)_ -0.02375
     w(1106) c_e_flow(296)_ -0.87875000000000003
     w(1106) c_u_surrogate(0)_ -20177.428406730258
     w(1106) c_u_surrogate(1)_ -391.12105114340551
     w(1106) c_u_surrogate(2)_ -609.45322320093112
     w(1106) c_u_surrogate(3)_ -31849.248705758335
     w(1107) c_e_flow(256)_ -0.02375
     w(1107) c_e_flow(275)_ -0.87875000000000003
     w(1107) c_e_flow(276)_ 1
     w(1107) c_e_flow(277)_ -0.02375
     w(1107) c_e_flow(296)_ -0.02375
     w(1107) c_u_surrogate(0)_ -20177.428406730258
     w(1107) c_u_surrogate(1)_ -391.12105114340551
     w(1107) c_u_surrogate(2)_ -861.89701388275375
     w(1107) c_u_surrogate(3)_ -22520.819735538593
     w(1108) c_e_flow(257)_ -0.87875000000000003
     w(1108) c_e_flow(276)_ -0.02375
     w(1108) c_e_flow(277)_ 1
     w(1108) c_e_flow(278)_ -0.02375
     w(1108) c_e_flow(297)_ -0.02375
     w(1108) c_u_surrogate(0)_ -17442.626526592932
     w(1108) c_u_surrogate(1)_ -359.31290939741228
     w(1108) c_u_surrogate(2)_ -1105.4832132194506
     w(1108) c_u_surrogate(3)_ -46063.782599264057
     w(1109) c_e_flow(257)_ -0.02375
     w(1109) c_e_flow(276)_ -0.02375
     w(1109) c_e_flow(277)_ 1
     w(1109) c_e_flow(278)_ -0.87875000000000003
     w(1109) c_e_flow(297)_ -0.02375
     w(1109) c_u_surrogate(0)_ -24667.598997316432
     w(1109) c_u_surrogate(1)_ -254.07259480277781
     w(1109) c_u_surrogate(2)_ -1105.4832132194506
     w(1109) c_u_surrogate(3)_ -46063.782599264057
     w(1110) c_e_flow(257)_ -0.02375
     w(1110) c_e_flow(276)_ -0.02375
     w(1110) c_e_flow(277)_ 1
     w(1110) c_e_flow(278)_ -0.02375
     w(1110) c_e_flow(297)_ -0.87875000000000003
     w(1110) c_u_surrogate(0)_ -24667.598997316432
     w(1110) c_u_surrogate(1)_ -359.31290939741228
     w(1110) c_u_surrogate(2)_ -781.69467655536766
     w(1110) c_u_surrogate(3)_ -46063.782599264057
     w(1111) c_e_flow(257)_ -0.02375
     w(1111) c_e_flow(276)_ -0.87875000000000003
     w(1111) c_e_flow(277)_ 1
     w(1111) c_e_flow(278)_ -0.02375
     w(1111) c_e_flow(297)_ -0.02375
     w(1111) c_u_surrogate(0)_ -24667.598997316432
     w(1111) c_u_surrogate(1)_ -359.31290939741228
     w(1111) c_u_surrogate(2)_ -1105.4832132194506
     w(1111) c_u_surrogate(3)_ -32572.013043042505
     w(1112) c_e_flow(258)_ -0.87875000000000003
     w(1112) c_e_flow(277)_ -0.02375
     w(1112) c_e_flow(278)_ 1
     w(1112) c_e_flow(279)_ -0.02375
     w(1112) c_e_flow(298)_ -0.02375
     w(1112) c_u_surrogate(0)_ -20624.379319827447
     w(1112) c_u_surrogate(1)_ -303.93393686195418
     w(1112) c_u_surrogate(2)_ -1372.1722572655281
     w(1112) c_u_surrogate(3)_ -66301.379587745963
     w(1113) c_e_flow(258)_ -0.02375
     w(1113) c_e_flow(277)_ -0.02375
     w(1113) c_e_flow(278)_ 1
     w(1113) c_e_flow(279)_ -0.87875000000000003
     w(1113) c_e_flow(298)_ -0.02375
     w(1113) c_u_surrogate(0)_ -29167.276949627169
     w(1113) c_u_surrogate(1)_ -214.91374778781181
     w(1113) c_u_surrogate(2)_ -1372.1722572655281
     w(1113) c_u_surrogate(3)_ -66301.379587745963
     w(1114) c_e_flow(258)_ -0.02375
     w(1114) c_e_flow(277)_ -0.02375
     w(1114) c_e_flow(278)_ 1
     w(1114) c_e_flow(279)_ -0.02375
     w(1114) c_e_flow(298)_ -0.87875000000000003
     w(1114) c_u_surrogate(0)_ -29167.276949627169
     w(1114) c_u_surrogate(1)_ -303.93393686195418
     w(1114) c_u_surrogate(2)_ -970.27230806850673
     w(1114) c_u_surrogate(3)_ -66301.379587745963
     w(1115) c_e_flow(258)_ -0.02375
     w(1115) c_e_flow(277)_ -0.87875000000000003
     w(1115) c_e_flow(278)_ 1
     w(1115) c_e_flow(279)_ -0.02375
     w(1115) c_e_flow(298)_ -0.02375
     w(1115) c_u_surrogate(0)_ -29167.276949627169
     w(1115) c_u_surrogate(1)_ -303.93393686195418
     w(1115) c_u_surrogate(2)_ -1372.1722572655281
     w(1115) c_u_surrogate(3)_ -46882.155108518513
     w(1116) c_e_flow(259)_ -0.87875000000000003
     w(1116) c_e_flow(278)_ -0.02375
     w(1116) c_e_flow(279)_ 0.97624999999999995
     w(1116) c_e_flow(299)_ -0.02375
     w(1116) c_u_surrogate(0)_ -22793.109222822492
     w(1116) c_u_surrogate(1)_ -236.04244545258703
     w(1116) c_u_surrogate(2)_ -1570.7523672133491
     w(1116) c_u_surrogate(3)_ -94016.776279408703
     w(1117) c_e_flow(259)_ -0.02375
     w(1117) c_e_flow(278)_ -0.02375
     w(1117) c_e_flow(279)_ 0.12124999999999997
     w(1117) c_e_flow(299)_ -0.02375
     w(1117) c_u_surrogate(0)_ -32234.32419156684
     w(1117) c_u_surrogate(1)_ -166.90721382738002
     w(1117) c_u_surrogate(2)_ -1570.7523672133491
     w(1117) c_u_surrogate(3)_ -94016.776279408703
     w(1118) c_e_flow(259)_ -0.02375
     w(1118) c_e_flow(278)_ -0.02375
     w(1118) c_e_flow(279)_ 0.97624999999999995
     w(1118) c_e_flow(299)_ -0.87875000000000003
     w(1118) c_u_surrogate(0)_ -32234.32419156684
     w(1118) c_u_surrogate(1)_ -236.04244545258703
     w(1118) c_u_surrogate(2)_ -1110.6896504213814
     w(1118) c_u_surrogate(3)_ -94016.776279408703
     w(1119) c_e_flow(259)_ -0.02375
     w(1119) c_e_flow(278)_ -0.87875000000000003
     w(1119) c_e_flow(279)_ 0.97624999999999995
     w(1119) c_e_flow(299)_ -0.02375
     w(1119) c_u_surrogate(0)_ -32234.32419156684
     w(1119) c_u_surrogate(1)_ -236.04244545258703
     w(1119) c_u_surrogate(2)_ -1570.7523672133491
     w(1119) c_u_surrogate(3)_ -66479.900052468438
     w(1120) c_e_flow(260)_ -0.87875000000000003
     w(1120) c_e_flow(280)_ 0.97624999999999995
     w(1120) c_e_flow(281)_ -0.02375
     w(1120) c_e_flow(300)_ -0.02375
     w(1120) c_u_surrogate(0)_ -1895.4989240795835
     w(1120) c_u_surrogate(1)_ -1588.3081854735362
     w(1120) c_u_surrogate(2)_ -53.276947609889142
     w(1120) c_u_surrogate(3)_ -173.28381030379839
     w(1121) c_e_flow(260)_ -0.02375
     w(1121) c_e_flow(280)_ 0.97624999999999995
     w(1121) c_e_flow(281)_ -0.87875000000000003
     w(1121) c_e_flow(300)_ -0.02375
     w(1121) c_u_surrogate(0)_ -2680.6402858969568
     w(1121) c_u_surrogate(1)_ -1123.1034885624381
     w(1121) c_u_surrogate(2)_ -53.276947609889142
     w(1121) c_u_surrogate(3)_ -173.28381030379839
     w(1122) c_e_flow(260)_ -0.02375
     w(1122) c_e_flow(280)_ 0.97624999999999995
     w(1122) c_e_flow(281)_ -0.02375
     w(1122) c_e_flow(300)_ -0.87875000000000003
     w(1122) c_u_surrogate(0)_ -2680.6402858969568
     w(1122) c_u_surrogate(1)_ -1588.3081854735362
     w(1122) c_u_surrogate(2)_ -37.672490935873036
     w(1122) c_u_surrogate(3)_ -173.28381030379839
     w(1123) c_e_flow(260)_ -0.02375
     w(1123) c_e_flow(280)_ 0.12124999999999997
     w(1123) c_e_flow(281)_ -0.02375
     w(1123) c_e_flow(300)_ -0.02375
     w(1123) c_u_surrogate(0)_ -2680.6402858969568
     w(1123) c_u_surrogate(1)_ -1588.3081854735362
     w(1123) c_u_surrogate(2)_ -53.276947609889142
     w(1123) c_u_surrogate(3)_ -122.53015733565917
     w(1124) c_e_flow(261)_ -0.87875000000000003
     w(1124) c_e_flow(280)_ -0.02375
     w(1124) c_e_flow(281)_ 1
     w(1124) c_e_flow(282)_ -0.02375
     w(1124) c_e_flow(301)_ -0.02375
     w(1124) c_u_surrogate(0)_ -1944.2200412811135
     w(1124) c_u_surrogate(1)_ -1245.4938505922478
     w(1124) c_u_surrogate(2)_ -54.883289559104441
     w(1124) c_u_surrogate(3)_ -237.66117512702101
     w(1125) c_e_flow(261)_ -0.02375
     w(1125) c_e_flow(280)_ -0.02375
     w(1125) c_e_flow(281)_ 1
     w(1125) c_e_flow(282)_ -0.87875000000000003
     w(1125) c_e_flow(301)_ -0.02375
     w(1125) c_u_surrogate(0)_ -2749.5423506173292
     w(1125) c_u_surrogate(1)_ -880.69714767992309
     w(1125) c_u_surrogate(2)_ -54.883289559104441
     w(1125) c_u_surrogate(3)_ -237.66117512702101
     w(1126) c_e_flow(261)_ -0.02375
     w(1126) c_e_flow(280)_ -0.02375
     w(1126) c_e_flow(281)_ 1
     w(1126) c_e_flow(282)_ -0.02375
     w(1126) c_e_flow(301)_ -0.87875000000000003
     w(1126) c_u_surrogate(0)_ -2749.5423506173292
     w(1126) c_u_surrogate(1)_ -1245.4938505922478
     w(1126) c_u_surrogate(2)_ -38.808346221067588
     w(1126) c_u_surrogate(3)_ -237.66117512702101
     w(1127) c_e_flow(261)_ -0.02375
     w(1127) c_e_flow(280)_ -0.87875000000000003
     w(1127) c_e_flow(281)_ 1
     w(1127) c_e_flow(282)_ -0.02375
     w(1127) c_e_flow(301)_ -0.02375
     w(1127) c_u_surrogate(0)_ -2749.5423506173292
     w(1127) c_u_surrogate(1)_ -1245.4938505922478
     w(1127) c_u_surrogate(2)_ -54.883289559104441
     w(1127) c_u_surrogate(3)_ -168.05182855708017
     w(1128) c_e_flow(262)_ -0.87875000000000003
     w(1128) c_e_flow(281)_ -0.02375
     w(1128) c_e_flow(282)_ 1
     w(1128) c_e_flow(283)_ -0.02375
     w(1128) c_e_flow(302)_ -0.02375
     w(1128) c_u_surrogate(0)_ -2043.8369625846262
     w(1128) c_u_surrogate(1)_ -1024.1077401781472
     w(1128) c_u_surrogate(2)_ -58.185950838183629
     w(1128) c_u_surrogate(3)_ -326.36823327841449
     w(1129) c_e_flow(262)_ -0.02375
     w(1129) c_e_flow(281)_ -0.02375
     w(1129) c_e_flow(282)_ 1
     w(1129) c_e_flow(283)_ -0.87875000000000003
     w(1129) c_e_flow(302)_ -0.02375
     w(1129) c_u_surrogate(0)_ -2890.4219517666111
     w(1129) c_u_surrogate(1)_ -724.15352774559881
     w(1129) c_u_surrogate(2)_ -58.185950838183629
     w(1129) c_u_surrogate(3)_ -326.36823327841449
     w(1130) c_e_flow(262)_ -0.02375
     w(1130) c_e_flow(281)_ -0.02375
     w(1130) c_e_flow(282)_ 1
     w(1130) c_e_flow(283)_ -0.02375
     w(1130) c_e_flow(302)_ -0.87875000000000003
     w(1130) c_u_surrogate(0)_ -2890.4219517666111
     w(1130) c_u_surrogate(1)_ -1024.1077401781472
     w(1130) c_u_surrogate(2)_ -41.143680407466725
     w(1130) c_u_surrogate(3)_ -326.36823327841449
     w(1131) c_e_flow(262)_ -0.02375
     w(1131) c_e_flow(281)_ -0.87875000000000003
     w(1131) c_e_flow(282)_ 1
     w(1131) c_e_flow(283)_ -0.02375
     w(1131) c_e_flow(302)_ -0.02375
     w(1131) c_u_surrogate(0)_ -2890.4219517666111
     w(1131) c_u_surrogate(1)_ -1024.1077401781472
     w(1131) c_u_surrogate(2)_ -58.185950838183629
     w(1131) c_u_surrogate(3)_ -230.77719091503997
     w(1132) c_e_flow(263)_ -0.87875000000000003
     w(1132) c_e_flow(282)_ -0.02375
     w(1132) c_e_flow(283)_ 1
     w(1132) c_e_flow(284)_ -0.02375
     w(1132) c_e_flow(303)_ -0.02375
     w(1132) c_u_surrogate(0)_ -2198.9045839997884
     w(1132) c_u_surrogate(1)_ -872.70199624187114
     w(1132) c_u_surrogate(2)_ -63.374747045192954
     w(1132) c_u_surrogate(3)_ -448.98894376865633
     w(1133) c_e_flow(263)_ -0.02375
     w(1133) c_e_flow(282)_ -0.02375
     w(1133) c_e_flow(283)_ 1
     w(1133) c_e_flow(284)_ -0.87875000000000003
     w(1133) c_e_flow(303)_ -0.02375
     w(1133) c_u_surrogate(0)_ -3109.7206850568691
     w(1133) c_u_surrogate(1)_ -617.09349949766397
     w(1133) c_u_surrogate(2)_ -63.374747045192954
     w(1133) c_u_surrogate(3)_ -448.98894376865633
     w(1134) c_e_flow(263)_ -0.02375
     w(1134) c_e_flow(282)_ -0.02375
     w(1134) c_e_flow(283)_ 1
     w(1134) c_e_flow(284)_ -0.02375
     w(1134) c_e_flow(303)_ -0.87875000000000003
     w(1134) c_u_surrogate(0)_ -3109.7206850568691
     w(1134) c_u_surrogate(1)_ -872.70199624187114
     w(1134) c_u_surrogate(2)_ -44.812713391638049
     w(1134) c_u_surrogate(3)_ -448.98894376865633
     w(1135) c_e_flow(263)_ -0.02375
     w(1135) c_e_flow(282)_ -0.87875000000000003
     w(1135) c_e_flow(283)_ 1
     w(1135) c_e_flow(284)_ -0.02375
     w(1135) c_e_flow(303)_ -0.02375
     w(1135) c_u_surrogate(0)_ -3109.7206850568691
     w(1135) c_u_surrogate(1)_ -872.70199624187114
     w(1135) c_u_surrogate(2)_ -63.374747045192954
     w(1135) c_u_surrogate(3)_ -317.48312681660235
     w(1136) c_e_flow(264)_ -0.87875000000000003
     w(1136) c_e_flow(283)_ -0.02375
     w(1136) c_e_flow(284)_ 1
     w(1136) c_e_flow(285)_ -0.02375
     w(1136) c_e_flow(304)_ -0.02375
     w(1136) c_u_surrogate(0)_ -2416.724144944676
     w(1136) c_u_surrogate(1)_ -765.47785311177643
     w(1136) c_u_surrogate(2)_ -70.757376942399887
     w(1136) c_u_surrogate(3)_ -619.1237279034857
     w(1137) c_e_flow(264)_ -0.02375
     w(1137) c_e_flow(283)_ -0.02375
     w(1137) c_e_flow(284)_ 1
     w(1137) c_e_flow(285)_ -0.87875000000000003
     w(1137) c_e_flow(304)_ -0.02375
     w(1137) c_u_surrogate(0)_ -3417.7640622952822
     w(1137) c_u_surrogate(1)_ -541.27458078345705
     w(1137) c_u_surrogate(2)_ -70.757376942399887
     w(1137) c_u_surrogate(3)_ -619.1237279034857
     w(1138) c_e_flow(264)_ -0.02375
     w(1138) c_e_flow(283)_ -0.02375
     w(1138) c_e_flow(284)_ 1
     w(1138) c_e_flow(285)_ -0.02375
     w(1138) c_e_flow(304)_ -0.87875000000000003
     w(1138) c_u_surrogate(0)_ -3417.7640622952822
     w(1138) c_u_surrogate(1)_ -765.47785311177643
     w(1138) c_u_surrogate(2)_ -50.033021054943617
     w(1138) c_u_surrogate(3)_ -619.1237279034857
     w(1139) c_e_flow(264)_ -0.02375
     w(1139) c_e_flow(283)_ -0.87875000000000003
     w(1139) c_e_flow(284)_ 1
     w(1139) c_e_flow(285)_ -0.02375
     w(1139) c_e_flow(304)_ -0.02375
     w(1139) c_u_surrogate(0)_ -3417.7640622952822
     w(1139) c_u_surrogate(1)_ -765.47785311177643
     w(1139) c_u_surrogate(2)_ -70.757376942399887
     w(1139) c_u_surrogate(3)_ -437.78658639404966
     w(1140) c_e_flow(265)_ -0.87875000000000003
     w(1140) c_e_flow(284)_ -0.02375
     w(1140) c_e_flow(285)_ 1
     w(1140) c_e_flow(286)_ -0.02375
     w(1140) c_e_flow(305)_ -0.02375
     w(1140) c_u_surrogate(0)_ -2707.8490579893119
     w(1140) c_u_surrogate(1)_ -687.94100574549407
     w(1140) c_u_surrogate(2)_ -80.785497327798097
     w(1140) c_u_surrogate(3)_ -856.16403689181823
     w(1141) c_e_flow(265)_ -0.02375
     w(1141) c_e_flow(284)_ -0.02375
     w(1141) c_e_flow(285)_ 1
     w(1141) c_e_flow(286)_ -0.87875000000000003
     w(1141) c_e_flow(305)_ -0.02375
     w(1141) c_u_surrogate(0)_ -3829.4768626676937
     w(1141) c_u_surrogate(1)_ -486.44775021893241
     w(1141) c_u_surrogate(2)_ -80.785497327798097
     w(1141) c_u_surrogate(3)_ -856.16403689181823
     w(1142) c_e_flow(265)_ -0.02375
     w(1142) c_e_flow(284)_ -0.02375
     w(1142) c_e_flow(285)_ 1
     w(1142) c_e_flow(286)_ -0.02375
     w(1142) c_e_flow(305)_ -0.87875000000000003
     w(1142) c_u_surrogate(0)_ -3829.4768626676937
     w(1142) c_u_surrogate(1)_ -687.94100574549407
     w(1142) c_u_surrogate(2)_ -57.123972982013747
     w(1142) c_u_surrogate(3)_ -856.16403689181823
     w(1143) c_e_flow(265)_ -0.02375
     w(1143) c_e_flow(284)_ -0.87875000000000003
     w(1143) c_e_flow(285)_ 1
     w(1143) c_e_flow(286)_ -0.02375
     w(1143) c_e_flow(305)_ -0.02375
     w(1143) c_u_surrogate(0)_ -3829.4768626676937
     w(1143) c_u_surrogate(1)_ -687.94100574549407
     w(1143) c_u_surrogate(2)_ -80.785497327798097
     w(1143) c_u_surrogate(3)_ -605.39939629425419
     w(1144) c_e_flow(266)_ -0.87875000000000003
     w(1144) c_e_flow(285)_ -0.02375
     w(1144) c_e_flow(286)_ 1
     w(1144) c_e_flow(287)_ -0.02375
     w(1144) c_e_flow(306)_ -0.02375
     w(1144) c_u_surrogate(0)_ -3086.7516291842185
     w(1144) c_u_surrogate(1)_ -631.31646145913373
     w(1144) c_u_surrogate(2)_ -94.090744326904115
     w(1144) c_u_surrogate(3)_ -1187.8722947127196
     w(1145) c_e_flow(266)_ -0.02375
     w(1145) c_e_flow(285)_ -0.02375
     w(1145) c_e_flow(286)_ 1
     w(1145) c_e_flow(287)_ -0.87875000000000003
     w(1145) c_e_flow(306)_ -0.02375
     w(1145) c_u_surrogate(0)_ -4365.3260176695685
     w(1145) c_u_surrogate(1)_ -446.40815097244911
     w(1145) c_u_surrogate(2)_ -94.090744326904115
     w(1145) c_u_surrogate(3)_ -1187.8722947127196
     w(1146) c_e_flow(266)_ -0.02375
     w(1146) c_e_flow(285)_ -0.02375
     w(1146) c_e_flow(286)_ 1
     w(1146) c_e_flow(287)_ -0.02375
     w(1146) c_e_flow(306)_ -0.87875000000000003
     w(1146) c_u_surrogate(0)_ -4365.3260176695685
     w(1146) c_u_surrogate(1)_ -631.31646145913373
     w(1146) c_u_surrogate(2)_ -66.532203360443575
     w(1146) c_u_surrogate(3)_ -1187.8722947127196
     w(1147) c_e_flow(266)_ -0.02375
     w(1147) c_e_flow(285)_ -0.87875000000000003
     w(1147) c_e_flow(286)_ 1
     w(1147) c_e_flow(287)_ -0.02375
     w(1147) c_e_flow(306)_ -0.02375
     w(1147) c_u_surrogate(0)_ -4365.3260176695685
     w(1147) c_u_surrogate(1)_ -631.31646145913373
     w(1147) c_u_surrogate(2)_ -94.090744326904115
     w(1147) c_u_surrogate(3)_ -839.95255477498904
     w(1148) c_e_flow(267)_ -0.87875000000000003
     w(1148) c_e_flow(286)_ -0.02375
     w(1148) c_e_flow(287)_ 1
     w(1148) c_e_flow(288)_ -0.02375
     w(1148) c_e_flow(307)_ -0.02375
     w(1148) c_u_surrogate(0)_ -3572.699266036384
     w(1148) c_u_surrogate(1)_ -590.00490528215698
     w(1148) c_u_surrogate(2)_ -111.53402059550322
     w(1148) c_u_surrogate(3)_ -1654.141424499908
     w(1149) c_e_flow(267)_ -0.02375
     w(1149) c_e_flow(286)_ -0.02375
     w(1149) c_e_flow(287)_ 1
     w(1149) c_e_flow(288)_ -0.87875000000000003
     w(1149) c_e_flow(307)_ -0.02375
     w(1149) c_u_surrogate(0)_ -5052.559756309056
     w(1149) c_u_surrogate(1)_ -417.19646945833989
     w(1149) c_u_surrogate(2)_ -111.53402059550322
     w(1149) c_u_surrogate(3)_ -1654.141424499908
     w(1150) c_e_flow(267)_ -0.02375
     w(1150) c_e_flow(286)_ -0.02375
     w(1150) c_e_flow(287)_ 1
     w(1150) c_e_flow(288)_ -0.02375
     w(1150) c_e_flow(307)_ -0.87875000000000003
     w(1150) c_u_surrogate(0)_ -5052.559756309056
     w(1150) c_u_surrogate(1)_ -590.00490528215698
     w(1150) c_u_surrogate(2)_ -78.866462296080385
     w(1150) c_u_surrogate(3)_ -1654.141424499908
     w(1151) c_e_flow(267)_ -0.02375
     w(1151) c_e_flow(286)_ -0.87875000000000003
     w(1151) c_e_flow(287)_ 1
     w(1151) c_e_flow(288)_ -0.02375
     w(1151) c_e_flow(307)_ -0.02375
     w(1151) c_u_surrogate(0)_ -5052.559756309056
     w(1151) c_u_surrogate(1)_ -590.00490528215698
     w(1151) c_u_surrogate(2)_ -111.53402059550322
     w(1151) c_u_surrogate(3)_ -1169.6546183054606
     w(1152) c_e_flow(268)_ -0.87875000000000003
     w(1152) c_e_flow(287)_ -0.02375
     w(1152) c_e_flow(288)_ 1
     w(1152) c_e_flow(289)_ -0.02375
     w(1152) c_e_flow(308)_ -0.02375
     w(1152) c_u_surrogate(0)_ -4190.9030392400064
     w(1152) c_u_surrogate(1)_ -560.28834134162503
     w(1152) c_u_surrogate(2)_ -134.27243001108067
     w(1152) c_u_surrogate(3)_ -2312.4866012694947
     w(1153) c_e_flow(268)_ -0.02375
     w(1153) c_e_flow(287)_ -0.02375
     w(1153) c_e_flow(288)_ 1
     w(1153) c_e_flow(289)_ -0.87875000000000003
     w(1153) c_e_flow(308)_ -0.02375
     w(1153) c_u_surrogate(0)_ -5926.8319166838392
     w(1153) c_u_surrogate(1)_ -396.18368558242611
     w(1153) c_u_surrogate(2)_ -134.27243001108067
     w(1153) c_u_surrogate(3)_ -2312.4866012694947
     w(1154) c_e_flow(268)_ -0.02375
     w(1154) c_e_flow(287)_ -0.02375
     w(1154) c_e_flow(288)_ 1
     w(1154) c_e_flow(289)_ -0.02375
     w(1154) c_e_flow(308)_ -0.87875000000000003
     w(1154) c_u_surrogate(0)_ -5926.8319166838392
     w(1154) c_u_surrogate(1)_ -560.28834134162503
     w(1154) c_u_surrogate(2)_ -94.944945787231219
     w(1154) c_u_surrogate(3)_ -2312.4866012694947
     w(1155) c_e_flow(268)_ -0.02375
     w(1155) c_e_flow(287)_ -0.87875000000000003
     w(1155) c_e_flow(288)_ 1
     w(1155) c_e_flow(289)_ -0.02375
     w(1155) c_e_flow(308)_ -0.02375
     w(1155) c_u_surrogate(0)_ -5926.8319166838392
     w(1155) c_u_surrogate(1)_ -560.28834134162503
     w(1155) c_u_surrogate(2)_ -134.27243001108067
     w(1155) c_u_surrogate(3)_ -1635.1749571606915
     w(1156) c_e_flow(269)_ -0.87875000000000003
     w(1156) c_e_flow(288)_ -0.02375
     w(1156) c_e_flow(289)_ 1
     w(1156) c_e_flow(290)_ -0.02375
     w(1156) c_e_flow(309)_ -0.02375
     w(1156) c_u_surrogate(0)_ -4974.0098215217895
     w(1156) c_u_surrogate(1)_ -539.61022737287124
     w(1156) c_u_surrogate(2)_ -163.84940832016076
     w(1156) c_u_surrogate(3)_ -3246.0852715496576
     w(1157) c_e_flow(269)_ -0.02375
     w(1157) c_e_flow(288)_ -0.02375
     w(1157) c_e_flow(289)_ 1
     w(1157) c_e_flow(290)_ -0.87875000000000003
     w(1157) c_e_flow(309)_ -0.02375
     w(1157) c_u_surrogate(0)_ -7034.3121489730929
     w(1157) c_u_surrogate(1)_ -381.56205097297203
     w(1157) c_u_surrogate(2)_ -163.84940832016076
     w(1157) c_u_surrogate(3)_ -3246.0852715496576
     w(1158) c_e_flow(269)_ -0.02375
     w(1158) c_e_flow(288)_ -0.02375
     w(1158) c_e_flow(289)_ 1
     w(1158) c_e_flow(290)_ -0.02375
     w(1158) c_e_flow(309)_ -0.87875000000000003
     w(1158) c_u_surrogate(0)_ -7034.3121489730929
     w(1158) c_u_surrogate(1)_ -539.61022737287124
     w(1158) c_u_surrogate(2)_ -115.85902771658921
     w(1158) c_u_surrogate(3)_ -3246.0852715496576
     w(1159) c_e_flow(269)_ -0.02375
     w(1159) c_e_flow(288)_ -0.87875000000000003
     w(1159) c_e_flow(289)_ 1
     w(1159) c_e_flow(290)_ -0.02375
     w(1159) c_e_flow(309)_ -0.02375
     w(1159) c_u_surrogate(0)_ -7034.3121489730929
     w(1159) c_u_surrogate(1)_ -539.61022737287124
     w(1159) c_u_surrogate(2)_ -163.84940832016076
     w(1159) c_u_surrogate(3)_ -2295.3289078225384
     w(1160) c_e_flow(270)_ -0.87875000000000003
     w(1160) c_e_flow(289)_ -0.02375
     w(1160) c_e_flow(290)_ 1
     w(1160) c_e_flow(291)_ -0.02375
     w(1160) c_e_flow(310)_ -0.02375
     w(1160) c_u_surrogate(0)_ -5964.0092630844774
     w(1160) c_u_surrogate(1)_ -526.13466981863462
     w(1160) c_u_surrogate(2)_ -202.31498140184712
     w(1160) c_u_surrogate(3)_ -4575.5687691697149
     w(1161) c_e_flow(270)_ -0.02375
     w(1161) c_e_flow(289)_ -0.02375
     w(1161) c_e_flow(290)_ 1
     w(1161) c_e_flow(291)_ -0.87875000000000003
     w(1161) c_e_flow(310)_ -0.02375
     w(1161) c_u_surrogate(0)_ -8434.3827859728353
     w(1161) c_u_surrogate(1)_ -372.03339284610166
     w(1161) c_u_surrogate(2)_ -202.31498140184712
     w(1161) c_u_surrogate(3)_ -4575.5687691697149
     w(1162) c_e_flow(270)_ -0.02375
     w(1162) c_e_flow(289)_ -0.02375
     w(1162) c_e_flow(290)_ 1
     w(1162) c_e_flow(291)_ -0.02375
     w(1162) c_e_flow(310)_ -0.87875000000000003
     w(1162) c_u_surrogate(0)_ -8434.3827859728353
     w(1162) c_u_surrogate(1)_ -526.13466981863462
     w(1162) c_u_surrogate(2)_ -143.05829528487635
     w(1162) c_u_surrogate(3)_ -4575.5687691697149
     w(1163) c_e_flow(270)_ -0.02375
     w(1163) c_e_flow(289)_ -0.87875000000000003
     w(1163) c_e_flow(290)_ 1
     w(1163) c_e_flow(291)_ -0.02375
     w(1163) c_e_flow(310)_ -0.02375
     w(1163) c_u_surrogate(0)_ -8434.3827859728353
     w(1163) c_u_surrogate(1)_ -526.13466981863462
     w(1163) c_u_surrogate(2)_ -202.31498140184712
     w(1163) c_u_surrogate(3)_ -3235.4157044652902
     w(1164) c_e_flow(271)_ -0.87875000000000003
     w(1164) c_e_flow(290)_ -0.02375
     w(1164) c_e_flow(291)_ 1
     w(1164) c_e_flow(292)_ -0.02375
     w(1164) c_e_flow(311)_ -0.02375
     w(1164) c_u_surrogate(0)_ -7214.5942819981019
     w(1164) c_u_surrogate(1)_ -518.4282763091162
     w(1164) c_u_surrogate(2)_ -252.38423478721816
     w(1164) c_u_surrogate(3)_ -6476.3322234163224
     w(1165) c_e_flow(271)_ -0.02375
     w(1165) c_e_flow(290)_ -0.02375
     w(1165) c_e_flow(291)_ 1
     w(1165) c_e_flow(292)_ -0.87875000000000003
     w(1165) c_e_flow(311)_ -0.02375
     w(1165) c_u_surrogate(0)_ -10202.977080621096
     w(1165) c_u_surrogate(1)_ -366.58414973702918
     w(1165) c_u_surrogate(2)_ -252.38423478721816
     w(1165) c_u_surrogate(3)_ -6476.3322234163224
     w(1166) c_e_flow(271)_ -0.02375
     w(1166) c_e_flow(290)_ -0.02375
     w(1166) c_e_flow(291)_ 1
     w(1166) c_e_flow(292)_ -0.02375
     w(1166) c_e_flow(311)_ -0.87875000000000003
     w(1166) c_u_surrogate(0)_ -10202.977080621096
     w(1166) c_u_surrogate(1)_ -518.4282763091162
     w(1166) c_u_surrogate(2)_ -178.4626038826197
     w(1166) c_u_surrogate(3)_ -6476.3322234163224
     w(1167) c_e_flow(271)_ -0.02375
     w(1167) c_e_flow(290)_ -0.87875000000000003
     w(1167) c_e_flow(291)_ 1
     w(1167) c_e_flow(292)_ -0.02375
     w(1167) c_e_flow(311)_ -0.02375
     w(1167) c_u_surrogate(0)_ -10202.977080621096
     w(1167) c_u_surrogate(1)_ -518.4282763091162
     w(1167) c_u_surrogate(2)_ -252.38423478721816
     w(1167) c_u_surrogate(3)_ -4579.4584323946319
     w(1168) c_e_flow(272)_ -0.87875000000000003
     w(1168) c_e_flow(291)_ -0.02375
     w(1168) c_e_flow(292)_ 1
     w(1168) c_e_flow(293)_ -0.02375
     w(1168) c_e_flow(312)_ -0.02375
     w(1168) c_u_surrogate(0)_ -8793.8645780462866
     w(1168) c_u_surrogate(1)_ -515.14638987131423
     w(1168) c_u_surrogate(2)_ -317.64090199811494
     w(1168) c_u_surrogate(3)_ -9203.9259493018926
     w(1169) c_e_flow(272)_ -0.02375
     w(1169) c_e_flow(291)_ -0.02375
     w(1169) c_e_flow(292)_ 1
     w(1169) c_e_flow(293)_ -0.87875000000000003
     w(1169) c_e_flow(312)_ -0.02375
     w(1169) c_u_surrogate(0)_ -12436.402551945414
     w(1169) c_u_surrogate(1)_ -364.26350558177529
     w(1169) c_u_surrogate(2)_ -317.64090199811494
     w(1169) c_u_surrogate(3)_ -9203.9259493018926
     w(1170) c_e_flow(272)_ -0.02375
     w(1170) c_e_flow(291)_ -0.02375
     w(1170) c_e_flow(292)_ 1
     w(1170) c_e_flow(293)_ -0.02375
     w(1170) c_e_flow(312)_ -0.87875000000000003
     w(1170) c_u_surrogate(0)_ -12436.402551945414
     w(1170) c_u_surrogate(1)_ -515.14638987131423
     w(1170) c_u_surrogate(2)_ -224.60603578507863
     w(1170) c_u_surrogate(3)_ -9203.9259493018926
     w(1171) c_e_flow(272)_ -0.02375
     w(1171) c_e_flow(291)_ -0.87875000000000003
     w(1171) c_e_flow(292)_ 1
     w(1171) c_e_flow(293)_ -0.02375
     w(1171) c_e_flow(312)_ -0.02375
     w(1171) c_u_surrogate(0)_ -12436.402551945414
     w(1171) c_u_surrogate(1)_ -515.14638987131423
     w(1171) c_u_surrogate(2)_ -317.64090199811494
     w(1171) c_u_surrogate(3)_ -6508.1584522901994
     w(1172) c_e_flow(273)_ -0.87875000000000003
     w(1172) c_e_flow(292)_ -0.02375
     w(1172) c_e_flow(293)_ 1
     w(1172) c_e_flow(294)_ -0.02375
     w(1172) c_e_flow(313)_ -0.02375
     w(1172) c_u_surrogate(0)_ -10786.728692237759
     w(1172) c_u_surrogate(1)_ -514.57902481318808
     w(1172) c_u_surrogate(2)_ -402.78126561151453
     w(1172) c_u_surrogate(3)_ -13131.134291446619
     w(1173) c_e_flow(273)_ -0.02375
     w(1173) c_e_flow(292)_ -0.02375
     w(1173) c_e_flow(293)_ 1
     w(1173) c_e_flow(294)_ -0.87875000000000003
     w(1173) c_e_flow(313)_ -0.02375
     w(1173) c_u_surrogate(0)_ -15254.73801020164
     w(1173) c_u_surrogate(1)_ -363.86231790176595
     w(1173) c_u_surrogate(2)_ -402.78126561151453
     w(1173) c_u_surrogate(3)_ -13131.134291446619
     w(1174) c_e_flow(273)_ -0.02375
     w(1174) c_e_flow(292)_ -0.02375
     w(1174) c_e_flow(293)_ 1
     w(1174) c_e_flow(294)_ -0.02375
     w(1174) c_e_flow(313)_ -0.87875000000000003
     w(1174) c_u_surrogate(0)_ -15254.73801020164
     w(1174) c_u_surrogate(1)_ -514.57902481318808
     w(1174) c_u_surrogate(2)_ -284.8093642488019
     w(1174) c_u_surrogate(3)_ -13131.134291446619
     w(1175) c_e_flow(273)_ -0.02375
     w(1175) c_e_flow(292)_ -0.87875000000000003
     w(1175) c_e_flow(293)_ 1
     w(1175) c_e_flow(294)_ -0.02375
     w(1175) c_e_flow(313)_ -0.02375
     w(1175) c_u_surrogate(0)_ -15254.73801020164
     w(1175) c_u_surrogate(1)_ -514.57902481318808
     w(1175) c_u_surrogate(2)_ -402.78126561151453
     w(1175) c_u_surrogate(3)_ -9285.1141021531148
     w(1176) c_e_flow(274)_ -0.87875000000000003
     w(1176) c_e_flow(293)_ -0.02375
     w(1176) c_e_flow(294)_ 1
     w(1176) c_e_flow(295)_ -0.02375
     w(1176) c_e_flow(314)_ -0.02375
     w(1176) c_u_surrogate(0)_ -13294.604355905312
     w(1176) c_u_surrogate(1)_ -513.84009446159189
     w(1176) c_u_surrogate(2)_ -513.84009446159212
     w(1176) c_u_surrogate(3)_ -18801.409786505697
     w(1177) c_e_flow(274)_ -0.02375
     w(1177) c_e_flow(293)_ -0.02375
     w(1177) c_e_flow(294)_ 1
     w(1177) c_e_flow(295)_ -0.87875000000000003
     w(1177) c_e_flow(314)_ -0.02375
     w(1177) c_u_surrogate(0)_ -18801.409786505719
     w(1177) c_u_surrogate(1)_ -363.33981523932778
     w(1177) c_u_surrogate(2)_ -513.84009446159212
     w(1177) c_u_surrogate(3)_ -18801.409786505697
     w(1178) c_e_flow(274)_ -0.02375
     w(1178) c_e_flow(293)_ -0.02375
     w(1178) c_e_flow(294)_ 1
     w(1178) c_e_flow(295)_ -0.02375
     w(1178) c_e_flow(314)_ -0.87875000000000003
     w(1178) c_u_surrogate(0)_ -18801.409786505719
     w(1178) c_u_surrogate(1)_ -513.84009446159189
     w(1178) c_u_surrogate(2)_ -363.339815239328
     w(1178) c_u_surrogate(3)_ -18801.409786505697
     w(1179) c_e_flow(274)_ -0.02375
     w(1179) c_e_flow(293)_ -0.87875000000000003
     w(1179) c_e_flow(294)_ 1
     w(1179) c_e_flow(295)_ -0.02375
     w(1179) c_e_flow(314)_ -0.02375
     w(1179) c_u_surrogate(0)_ -18801.409786505719
     w(1179) c_u_surrogate(1)_ -513.84009446159189
     w(1179) c_u_surrogate(2)_ -513.84009446159212
     w(1179) c_u_surrogate(3)_ -13294.604355905296
     w(1180) c_e_flow(275)_ -0.87875000000000003
     w(1180) c_e_flow(294)_ -0.02375
     w(1180) c_e_flow(295)_ 1
     w(1180) c_e_flow(296)_ -0.02375
     w(1180) c_e_flow(315)_ -0.02375
     w(1180) c_u_surrogate(0)_ -16424.552202084873
     w(1180) c_u_surrogate(1)_ -507.52055749943469
     w(1180) c_u_surrogate(2)_ -658.12931811968303
     w(1180) c_u_surrogate(3)_ -27003.235998629269
     w(1181) c_e_flow(275)_ -0.02375
     w(1181) c_e_flow(294)_ -0.02375
     w(1181) c_e_flow(295)_ 1
     w(1181) c_e_flow(296)_ -0.87875000000000003
     w(1181) c_e_flow(315)_ -0.02375
     w(1181) c_u_surrogate(0)_ -23227.82448009331
     w(1181) c_u_surrogate(1)_ -358.8712277994274
     w(1181) c_u_surrogate(2)_ -658.12931811968303
     w(1181) c_u_surrogate(3)_ -27003.235998629269
     w(1182) c_e_flow(275)_ -0.02375
     w(1182) c_e_flow(294)_ -0.02375
     w(1182) c_e_flow(295)_ 1
     w(1182) c_e_flow(296)_ -0.02375
     w(1182) c_e_flow(315)_ -0.87875000000000003
     w(1182) c_u_surrogate(0)_ -23227.82448009331
     w(1182) c_u_surrogate(1)_ -507.52055749943469
     w(1182) c_u_surrogate(2)_ -465.36770374010644
     w(1182) c_u_surrogate(3)_ -27003.235998629269
     w(1183) c_e_flow(275)_ -0.02375
     w(1183) c_e_flow(294)_ -0.87875000000000003
     w(1183) c_e_flow(295)_ 1
     w(1183) c_e_flow(296)_ -0.02375
     w(1183) c_e_flow(315)_ -0.02375
     w(1183) c_u_surrogate(0)_ -23227.82448009331
     w(1183) c_u_surrogate(1)_ -507.52055749943469
     w(1183) c_u_surrogate(2)_ -658.12931811968303
     w(1183) c_u_surrogate(3)_ -19094.171288611447
     w(1184) c_e_flow(276)_ -0.87875000000000003
     w(1184) c_e_flow(295)_ -0.02375
     w(1184) c_e_flow(296)_ 1
     w(1184) c_e_flow(297)_ -0.02375
     w(1184) c_e_flow(316)_ -0.02375
     w(1184) c_u_surrogate(0)_ -20244.394604759938
     w(1184) c_u_surrogate(1)_ -486.50570386877757
     w(1184) c_u_surrogate(2)_ -842.8492111269137
     w(1184) c_u_surrogate(3)_ -38864.230549516287
     w(1185) c_e_flow(276)_ -0.02375
     w(1185) c_e_flow(295)_ -0.02375
     w(1185) c_e_flow(296)_ 1
     w(1185) c_e_flow(297)_ -0.87875000000000003
     w(1185) c_e_flow(316)_ -0.02375
     w(1185) c_u_surrogate(0)_ -28629.897412084218
     w(1185) c_u_surrogate(1)_ -344.01148229154694
     w(1185) c_u_surrogate(2)_ -842.8492111269137
     w(1185) c_u_surrogate(3)_ -38864.230549516287
     w(1186) c_e_flow(276)_ -0.02375
     w(1186) c_e_flow(295)_ -0.02375
     w(1186) c_e_flow(296)_ 1
     w(1186) c_e_flow(297)_ -0.02375
     w(1186) c_e_flow(316)_ -0.87875000000000003
     w(1186) c_u_surrogate(0)_ -28629.897412084218
     w(1186) c_u_surrogate(1)_ -486.50570386877757
     w(1186) c_u_surrogate(2)_ -595.98439270557276
     w(1186) c_u_surrogate(3)_ -38864.230549516287
     w(1187) c_e_flow(276)_ -0.02375
     w(1187) c_e_flow(295)_ -0.87875000000000003
     w(1187) c_e_flow(296)_ 1
     w(1187) c_e_flow(297)_ -0.02375
     w(1187) c_e_flow(316)_ -0.02375
     w(1187) c_u_surrogate(0)_ -28629.897412084218
     w(1187) c_u_surrogate(1)_ -486.50570386877757
     w(1187) c_u_surrogate(2)_ -842.8492111269137
     w(1187) c_u_surrogate(3)_ -27481.160967160347
     w(1188) c_e_flow(277)_ -0.87875000000000003
     w(1188) c_e_flow(296)_ -0.02375
     w(1188) c_e_flow(297)_ 1
     w(1188) c_e_flow(298)_ -0.02375
     w(1188) c_e_flow(317)_ -0.02375
     w(1188) c_u_surrogate(0)_ -24645.296929912758
     w(1188) c_u_surrogate(1)_ -440.53662672576547
     w(1188) c_u_surrogate(2)_ -1068.8813334902668
     w(1188) c_u_surrogate(3)_ -55937.163584978742
     w(1189) c_e_flow(277)_ -0.02375
     w(1189) c_e_flow(296)_ -0.02375
     w(1189) c_e_flow(297)_ 1
     w(1189) c_e_flow(298)_ -0.87875000000000003
     w(1189) c_e_flow(317)_ -0.02375
     w(1189) c_u_surrogate(0)_ -34853.713166994625
     w(1189) c_u_surrogate(1)_ -311.50643611883561
     w(1189) c_u_surrogate(2)_ -1068.8813334902668
     w(1189) c_u_surrogate(3)_ -55937.163584978742
     w(1190) c_e_flow(277)_ -0.02375
     w(1190) c_e_flow(296)_ -0.02375
     w(1190) c_e_flow(297)_ 1
     w(1190) c_e_flow(298)_ -0.02375
     w(1190) c_e_flow(317)_ -0.87875000000000003
     w(1190) c_u_surrogate(0)_ -34853.713166994625
     w(1190) c_u_surrogate(1)_ -440.53662672576547
     w(1190) c_u_surrogate(2)_ -755.81323919468718
     w(1190) c_u_surrogate(3)_ -55937.163584978742
     w(1191) c_e_flow(277)_ -0.02375
     w(1191) c_e_flow(296)_ -0.87875000000000003
     w(1191) c_e_flow(297)_ 1
     w(1191) c_e_flow(298)_ -0.02375
     w(1191) c_e_flow(317)_ -0.02375
     w(1191) c_u_surrogate(0)_ -34853.713166994625
     w(1191) c_u_surrogate(1)_ -440.53662672576547
     w(1191) c_u_surrogate(2)_ -1068.8813334902668
     w(1191) c_u_surrogate(3)_ -39553.547691279673
     w(1192) c_e_flow(278)_ -0.87875000000000003
     w(1192) c_e_flow(297)_ -0.02375
     w(1192) c_e_flow(298)_ 1
     w(1192) c_e_flow(299)_ -0.02375
     w(1192) c_e_flow(318)_ -0.02375
     w(1192) c_u_surrogate(0)_ -29030.762334602259
     w(1192) c_u_surrogate(1)_ -368.34811660611518
     w(1192) c_u_surrogate(2)_ -1311.4781286313253
     w(1192) c_u_surrogate(3)_ -80158.360170050553
     w(1193) c_e_flow(278)_ -0.02375
     w(1193) c_e_flow(297)_ -0.02375
     w(1193) c_e_flow(298)_ 1
     w(1193) c_e_flow(299)_ -0.87875000000000003
     w(1193) c_e_flow(318)_ -0.02375
     w(1193) c_u_surrogate(0)_ -41055.697819624525
     w(1193) c_u_surrogate(1)_ -260.46145108947718
     w(1193) c_u_surrogate(2)_ -1311.4781286313253
     w(1193) c_u_surrogate(3)_ -80158.360170050553
     w(1194) c_e_flow(278)_ -0.02375
     w(1194) c_e_flow(297)_ -0.02375
     w(1194) c_e_flow(298)_ 1
     w(1194) c_e_flow(299)_ -0.02375
     w(1194) c_e_flow(318)_ -0.87875000000000003
     w(1194) c_u_surrogate(0)_ -41055.697819624525
     w(1194) c_u_surrogate(1)_ -368.34811660611518
     w(1194) c_u_surrogate(2)_ -927.35507813305333
     w(1194) c_u_surrogate(3)_ -80158.360170050553
     w(1195) c_e_flow(278)_ -0.02375
     w(1195) c_e_flow(297)_ -0.87875000000000003
     w(1195) c_e_flow(298)_ 1
     w(1195) c_e_flow(299)_ -0.02375
     w(1195) c_e_flow(318)_ -0.02375
     w(1195) c_u_surrogate(0)_ -41055.697819624525
     w(1195) c_u_surrogate(1)_ -368.34811660611518
     w(1195) c_u_surrogate(2)_ -1311.4781286313253
     w(1195) c_u_surrogate(3)_ -56680.520045036406
     w(1196) c_e_flow(279)_ -0.87875000000000003
     w(1196) c_e_flow(298)_ -0.02375
     w(1196) c_e_flow(299)_ 0.97624999999999995
     w(1196) c_e_flow(319)_ -0.02375
     w(1196) c_u_surrogate(0)_ -32003.875473767053
     w(1196) c_u_surrogate(1)_ -284.48896875948856
     w(1196) c_u_surrogate(2)_ -1488.4083460009379
     w(1196) c_u_surrogate(3)_ -113313.24617712898
     w(1197) c_e_flow(279)_ -0.02375
     w(1197) c_e_flow(298)_ -0.02375
     w(1197) c_e_flow(299)_ 0.12124999999999997
     w(1197) c_e_flow(319)_ -0.02375
     w(1197) c_u_surrogate(0)_ -45260.314743501032
     w(1197) c_u_surrogate(1)_ -201.16407898260223
     w(1197) c_u_surrogate(2)_ -1488.4083460009379
     w(1197) c_u_surrogate(3)_ -113313.24617712898
     w(1198) c_e_flow(279)_ -0.02375
     w(1198) c_e_flow(298)_ -0.02375
     w(1198) c_e_flow(299)_ 0.97624999999999995
     w(1198) c_e_flow(319)_ -0.87875000000000003
     w(1198) c_u_surrogate(0)_ -45260.314743501032
     w(1198) c_u_surrogate(1)_ -284.48896875948856
     w(1198) c_u_surrogate(2)_ -1052.4636346319164
     w(1198) c_u_surrogate(3)_ -113313.24617712898
     w(1199) c_e_flow(279)_ -0.02375
     w(1199) c_e_flow(298)_ -0.87875000000000003
     w(1199) c_e_flow(299)_ 0.97624999999999995
     w(1199) c_e_flow(319)_ -0.02375
     w(1199) c_u_surrogate(0)_ -45260.314743501032
     w(1199) c_u_surrogate(1)_ -284.48896875948856
     w(1199) c_u_surrogate(2)_ -1488.4083460009379
     w(1199) c_u_surrogate(3)_ -80124.564770108525
     w(1200) c_e_flow(280)_ -0.87875000000000003
     w(1200) c_e_flow(300)_ 0.97624999999999995
     w(1200) c_e_flow(301)_ -0.02375
     w(1200) c_e_flow(320)_ -0.02375
     w(1200) c_u_surrogate(0)_ -2932.336043370512
     w(1200) c_u_surrogate(1)_ -2244.0745680148966
     w(1200) c_u_surrogate(2)_ -59.801038376446193
     w(1200) c_u_surrogate(3)_ -222.01905722955209
     w(1201) c_e_flow(280)_ -0.02375
     w(1201) c_e_flow(300)_ 0.97624999999999995
     w(1201) c_e_flow(301)_ -0.87875000000000003
     w(1201) c_e_flow(320)_ -0.02375
     w(1201) c_u_surrogate(0)_ -4146.9494019700387
     w(1201) c_u_surrogate(1)_ -1586.8003445316058
     w(1201) c_u_surrogate(2)_ -59.801038376446193
     w(1201) c_u_surrogate(3)_ -222.01905722955209
     w(1202) c_e_flow(280)_ -0.02375
     w(1202) c_e_flow(300)_ 0.97624999999999995
     w(1202) c_e_flow(301)_ -0.02375
     w(1202) c_e_flow(320)_ -0.87875000000000003
     w(1202) c_u_surrogate(0)_ -4146.9494019700387
     w(1202) c_u_surrogate(1)_ -2244.0745680148966
     w(1202) c_u_surrogate(2)_ -42.285719757982065
     w(1202) c_u_surrogate(3)_ -222.01905722955209
     w(1203) c_e_flow(280)_ -0.02375
     w(1203) c_e_flow(300)_ 0.12124999999999997
     w(1203) c_e_flow(301)_ -0.02375
     w(1203) c_e_flow(320)_ -0.02375
     w(1203) c_u_surrogate(0)_ -4146.9494019700387
     w(1203) c_u_surrogate(1)_ -2244.0745680148966
     w(1203) c_u_surrogate(2)_ -59.801038376446193
     w(1203) c_u_surrogate(3)_ -156.99118091966045
     w(1204) c_e_flow(281)_ -0.87875000000000003
     w(1204) c_e_flow(300)_ -0.02375
     w(1204) c_e_flow(301)_ 1
     w(1204) c_e_flow(302)_ -0.02375
     w(1204) c_e_flow(321)_ -0.02375
     w(1204) c_u_surrogate(0)_ -3002.7683432419353
     w(1204) c_u_surrogate(1)_ -1755.9524834849151
     w(1204) c_u_surrogate(2)_ -61.46079633813703
     w(1204) c_u_surrogate(3)_ -304.45347369854784
     w(1205) c_e_flow(281)_ -0.02375
     w(1205) c_e_flow(300)_ -0.02375
     w(1205) c_e_flow(301)_ 1
     w(1205) c_e_flow(302)_ -0.87875000000000003
     w(1205) c_e_flow(321)_ -0.02375
     w(1205) c_u_surrogate(0)_ -4246.5557156773339
     w(1205) c_u_surrogate(1)_ -1241.6459085135425
     w(1205) c_u_surrogate(2)_ -61.46079633813703
     w(1205) c_u_surrogate(3)_ -304.45347369854784
     w(1206) c_e_flow(281)_ -0.02375
     w(1206) c_e_flow(300)_ -0.02375
     w(1206) c_e_flow(301)_ 1
     w(1206) c_e_flow(302)_ -0.02375
     w(1206) c_e_flow(321)_ -0.87875000000000003
     w(1206) c_u_surrogate(0)_ -4246.5557156773339
     w(1206) c_u_surrogate(1)_ -1755.9524834849151
     w(1206) c_u_surrogate(2)_ -43.459345867822023
     w(1206) c_u_surrogate(3)_ -304.45347369854784
     w(1207) c_e_flow(281)_ -0.02375
     w(1207) c_e_flow(300)_ -0.87875000000000003
     w(1207) c_e_flow(301)_ 1
     w(1207) c_e_flow(302)_ -0.02375
     w(1207) c_e_flow(321)_ -0.02375
     w(1207) c_u_surrogate(0)_ -4246.5557156773339
     w(1207) c_u_surrogate(1)_ -1755.9524834849151
     w(1207) c_u_surrogate(2)_ -61.46079633813703
     w(1207) c_u_surrogate(3)_ -215.28111580804338
     w(1208) c_e_flow(282)_ -0.87875000000000003
     w(1208) c_e_flow(301)_ -0.02375
     w(1208) c_e_flow(302)_ 1
     w(1208) c_e_flow(303)_ -0.02375
     w(1208) c_e_flow(322)_ -0.02375
     w(1208) c_u_surrogate(0)_ -3146.7351657686158
     w(1208) c_u_surrogate(1)_ -1438.5590914732743
     w(1208) c_u_surrogate(2)_ -64.868908803216996
     w(1208) c_u_surrogate(3)_ -417.92067575955269
     w(1209) c_e_flow(282)_ -0.02375
     w(1209) c_e_flow(301)_ -0.02375
     w(1209) c_e_flow(302)_ 1
     w(1209) c_e_flow(303)_ -0.87875000000000003
     w(1209) c_e_flow(322)_ -0.02375
     w(1209) c_u_surrogate(0)_ -4450.155548626326
     w(1209) c_u_surrogate(1)_ -1017.2148887183113
     w(1209) c_u_surrogate(2)_ -64.868908803216996
     w(1209) c_u_surrogate(3)_ -417.92067575955269
     w(1210) c_e_flow(282)_ -0.02375
     w(1210) c_e_flow(301)_ -0.02375
     w(1210) c_e_flow(302)_ 1
     w(1210) c_e_flow(303)_ -0.02375
     w(1210) c_e_flow(322)_ -0.87875000000000003
     w(1210) c_u_surrogate(0)_ -4450.155548626326
     w(1210) c_u_surrogate(1)_ -1438.5590914732743
     w(1210) c_u_surrogate(2)_ -45.869245302926458
     w(1210) c_u_surrogate(3)_ -417.92067575955269
     w(1211) c_e_flow(282)_ -0.02375
     w(1211) c_e_flow(301)_ -0.87875000000000003
     w(1211) c_e_flow(302)_ 1
     w(1211) c_e_flow(303)_ -0.02375
     w(1211) c_e_flow(322)_ -0.02375
     w(1211) c_u_surrogate(0)_ -4450.155548626326
     w(1211) c_u_surrogate(1)_ -1438.5590914732743
     w(1211) c_u_surrogate(2)_ -64.868908803216996
     w(1211) c_u_surrogate(3)_ -295.5145438276441
     w(1212) c_e_flow(283)_ -0.87875000000000003
     w(1212) c_e_flow(302)_ -0.02375
     w(1212) c_e_flow(303)_ 1
     w(1212) c_e_flow(304)_ -0.02375
     w(1212) c_e_flow(323)_ -0.02375
     w(1212) c_u_surrogate(0)_ -3370.6954517710901
     w(1212) c_u_surrogate(1)_ -1219.9455716008874
     w(1212) c_u_surrogate(2)_ -70.210936322165509
     w(1212) c_u_surrogate(3)_ -574.51368888302477
     w(1213) c_e_flow(283)_ -0.02375
     w(1213) c_e_flow(302)_ -0.02375
     w(1213) c_e_flow(303)_ 1
     w(1213) c_e_flow(304)_ -0.87875000000000003
     w(1213) c_e_flow(323)_ -0.02375
     w(1213) c_u_surrogate(0)_ -4766.8832225239821
     w(1213) c_u_surrogate(1)_ -862.63178635748636
     w(1213) c_u_surrogate(2)_ -70.210936322165509
     w(1213) c_u_surrogate(3)_ -574.51368888302477
     w(1214) c_e_flow(283)_ -0.02375
     w(1214) c_e_flow(302)_ -0.02375
     w(1214) c_e_flow(303)_ 1
     w(1214) c_e_flow(304)_ -0.02375
     w(1214) c_e_flow(323)_ -0.87875000000000003
     w(1214) c_u_surrogate(0)_ -4766.8832225239821
     w(1214) c_u_surrogate(1)_ -1219.9455716008874
     w(1214) c_u_surrogate(2)_ -49.64662918686011
     w(1214) c_u_surrogate(3)_ -574.51368888302477
     w(1215) c_e_flow(283)_ -0.02375
     w(1215) c_e_flow(302)_ -0.87875000000000003
     w(1215) c_e_flow(303)_ 1
     w(1215) c_e_flow(304)_ -0.02375
     w(1215) c_e_flow(323)_ -0.02375
     w(1215) c_u_surrogate(0)_ -4766.8832225239821
     w(1215) c_u_surrogate(1)_ -1219.9455716008874
     w(1215) c_u_surrogate(2)_ -70.210936322165509
     w(1215) c_u_surrogate(3)_ -406.24252529368528
     w(1216) c_e_flow(284)_ -0.87875000000000003
     w(1216) c_e_flow(303)_ -0.02375
     w(1216) c_e_flow(304)_ 1
     w(1216) c_e_flow(305)_ -0.02375
     w(1216) c_e_flow(324)_ -0.02375
     w(1216) c_u_surrogate(0)_ -3684.9403305854376
     w(1216) c_u_surrogate(1)_ -1063.8623506680419
     w(1216) c_u_surrogate(2)_ -77.78527032347138
     w(1216) c_u_surrogate(3)_ -791.30642987864678
     w(1217) c_e_flow(284)_ -0.02375
     w(1217) c_e_flow(303)_ -0.02375
     w(1217) c_e_flow(304)_ 1
     w(1217) c_e_flow(305)_ -0.87875000000000003
     w(1217) c_e_flow(324)_ -0.02375
     w(1217) c_u_surrogate(0)_ -5211.2925920495218
     w(1217) c_u_surrogate(1)_ -752.26428240643315
     w(1217) c_u_surrogate(2)_ -77.78527032347138
     w(1217) c_u_surrogate(3)_ -791.30642987864678
     w(1218) c_e_flow(284)_ -0.02375
     w(1218) c_e_flow(303)_ -0.02375
     w(1218) c_e_flow(304)_ 1
     w(1218) c_e_flow(305)_ -0.02375
     w(1218) c_e_flow(324)_ -0.87875000000000003
     w(1218) c_u_surrogate(0)_ -5211.2925920495218
     w(1218) c_u_surrogate(1)_ -1063.8623506680419
     w(1218) c_u_surrogate(2)_ -55.002492122155324
     w(1218) c_u_surrogate(3)_ -791.30642987864678
     w(1219) c_e_flow(284)_ -0.02375
     w(1219) c_e_flow(303)_ -0.87875000000000003
     w(1219) c_e_flow(304)_ 1
     w(1219) c_e_flow(305)_ -0.02375
     w(1219) c_e_flow(324)_ -0.02375
     w(1219) c_u_surrogate(0)_ -5211.2925920495218
     w(1219) c_u_surrogate(1)_ -1063.8623506680419
     w(1219) c_u_surrogate(2)_ -77.78527032347138
     w(1219) c_u_surrogate(3)_ -559.53814256370845
     w(1220) c_e_flow(285)_ -0.87875000000000003
     w(1220) c_e_flow(304)_ -0.02375
     w(1220) c_e_flow(305)_ 1
     w(1220) c_e_flow(306)_ -0.02375
     w(1220) c_e_flow(325)_ -0.02375
     w(1220) c_u_surrogate(0)_ -4104.2757543214066
     w(1220) c_u_surrogate(1)_ -949.85597608835781
     w(1220) c_u_surrogate(2)_ -88.026519863079258
     w(1220) c_u_surrogate(3)_ -1092.518003355656
     w(1221) c_e_flow(285)_ -0.02375
     w(1221) c_e_flow(304)_ -0.02375
     w(1221) c_e_flow(305)_ 1
     w(1221) c_e_flow(306)_ -0.87875000000000003
     w(1221) c_e_flow(325)_ -0.02375
     w(1221) c_u_surrogate(0)_ -5804.3224354803979
     w(1221) c_u_surrogate(1)_ -671.64960184264487
     w(1221) c_u_surrogate(2)_ -88.026519863079258
     w(1221) c_u_surrogate(3)_ -1092.518003355656
     w(1222) c_e_flow(285)_ -0.02375
     w(1222) c_e_flow(304)_ -0.02375
     w(1222) c_e_flow(305)_ 1
     w(1222) c_e_flow(306)_ -0.02375
     w(1222) c_e_flow(325)_ -0.87875000000000003
     w(1222) c_u_surrogate(0)_ -5804.3224354803979
     w(1222) c_u_surrogate(1)_ -949.85597608835781
     w(1222) c_u_surrogate(2)_ -62.244149119435669
     w(1222) c_u_surrogate(3)_ -1092.518003355656
     w(1223) c_e_flow(285)_ -0.02375
     w(1223) c_e_flow(304)_ -0.87875000000000003
     w(1223) c_e_flow(305)_ 1
     w(1223) c_e_flow(306)_ -0.02375
     w(1223) c_e_flow(325)_ -0.02375
     w(1223) c_u_surrogate(0)_ -5804.3224354803979
     w(1223) c_u_surrogate(1)_ -949.85597608835781
     w(1223) c_u_surrogate(2)_ -88.026519863079258
     w(1223) c_u_surrogate(3)_ -772.52688874117177
     w(1224) c_e_flow(286)_ -0.87875000000000003
     w(1224) c_e_flow(305)_ -0.02375
     w(1224) c_e_flow(306)_ 1
     w(1224) c_e_flow(307)_ -0.02375
     w(1224) c_e_flow(326)_ -0.02375
     w(1224) c_u_surrogate(0)_ -4648.9392891886546
     w(1224) c_u_surrogate(1)_ -865.48801867273573
     w(1224) c_u_surrogate(2)_ -101.5378656698809
     w(1224) c_u_surrogate(3)_ -1512.6467854863595
     w(1225) c_e_flow(286)_ -0.02375
     w(1225) c_e_flow(305)_ -0.02375
     w(1225) c_e_flow(306)_ 1
     w(1225) c_e_flow(307)_ -0.87875000000000003
     w(1225) c_e_flow(326)_ -0.02375
     w(1225) c_u_surrogate(0)_ -6574.5929934197302
     w(1225) c_u_surrogate(1)_ -611.99244703920067
     w(1225) c_u_surrogate(2)_ -101.5378656698809
     w(1225) c_u_surrogate(3)_ -1512.6467854863595
     w(1226) c_e_flow(286)_ -0.02375
     w(1226) c_e_flow(305)_ -0.02375
     w(1226) c_e_flow(306)_ 1
     w(1226) c_e_flow(307)_ -0.02375
     w(1226) c_e_flow(326)_ -0.87875000000000003
     w(1226) c_u_surrogate(0)_ -6574.5929934197302
     w(1226) c_u_surrogate(1)_ -865.48801867273573
     w(1226) c_u_surrogate(2)_ -71.798113362381528
     w(1226) c_u_surrogate(3)_ -1512.6467854863595
     w(1227) c_e_flow(286)_ -0.02375
     w(1227) c_e_flow(305)_ -0.87875000000000003
     w(1227) c_e_flow(306)_ 1
     w(1227) c_e_flow(307)_ -0.02375
     w(1227) c_e_flow(326)_ -0.02375
     w(1227) c_u_surrogate(0)_ -6574.5929934197302
     w(1227) c_u_surrogate(1)_ -865.48801867273573
     w(1227) c_u_surrogate(2)_ -101.5378656698809
     w(1227) c_u_surrogate(3)_ -1069.6027995574375
     w(1228) c_e_flow(287)_ -0.87875000000000003
     w(1228) c_e_flow(306)_ -0.02375
     w(1228) c_e_flow(307)_ 1
     w(1228) c_e_flow(308)_ -0.02375
     w(1228) c_e_flow(327)_ -0.02375
     w(1228) c_u_surrogate(0)_ -5345.810638789003
     w(1228) c_u_surrogate(1)_ -802.78115298634066
     w(1228) c_u_surrogate(2)_ -119.13496416380488
     w(1228) c_u_surrogate(3)_ -2101.0183733127378
     w(1229) c_e_flow(287)_ -0.02375
     w(1229) c_e_flow(306)_ -0.02375
     w(1229) c_e_flow(307)_ 1
     w(1229) c_e_flow(308)_ -0.87875000000000003
     w(1229) c_e_flow(327)_ -0.02375
     w(1229) c_u_surrogate(0)_ -7560.1179072537871
     w(1229) c_u_surrogate(1)_ -567.65199708539672
     w(1229) c_u_surrogate(2)_ -119.13496416380488
     w(1229) c_u_surrogate(3)_ -2101.0183733127378
     w(1230) c_e_flow(287)_ -0.02375
     w(1230) c_e_flow(306)_ -0.02375
     w(1230) c_e_flow(307)_ 1
     w(1230) c_e_flow(308)_ -0.02375
     w(1230) c_e_flow(327)_ -0.87875000000000003
     w(1230) c_u_surrogate(0)_ -7560.1179072537871
     w(1230) c_u_surrogate(1)_ -802.78115298634066
     w(1230) c_u_surrogate(2)_ -84.241141036642759
     w(1230) c_u_surrogate(3)_ -2101.0183733127378
     w(1231) c_e_flow(287)_ -0.02375
     w(1231) c_e_flow(306)_ -0.87875000000000003
     w(1231) c_e_flow(307)_ 1
     w(1231) c_e_flow(308)_ -0.02375
     w(1231) c_e_flow(327)_ -0.02375
     w(1231) c_u_surrogate(0)_ -7560.1179072537871
     w(1231) c_u_surrogate(1)_ -802.78115298634066
     w(1231) c_u_surrogate(2)_ -119.13496416380488
     w(1231) c_u_surrogate(3)_ -1485.6443391669661
     w(1232) c_e_flow(288)_ -0.87875000000000003
     w(1232) c_e_flow(307)_ -0.02375
     w(1232) c_e_flow(308)_ 1
     w(1232) c_e_flow(309)_ -0.02375
     w(1232) c_e_flow(328)_ -0.02375
     w(1232) c_u_surrogate(0)_ -6229.9964919483482
     w(1232) c_u_surrogate(1)_ -756.40561998204362
     w(1232) c_u_surrogate(2)_ -141.90488139431372
     w(1232) c_u_surrogate(3)_ -2928.4001182035468
     w(1233) c_e_flow(288)_ -0.02375
     w(1233) c_e_flow(307)_ -0.02375
     w(1233) c_e_flow(308)_ 1
     w(1233) c_e_flow(309)_ -0.87875000000000003
     w(1233) c_e_flow(328)_ -0.02375
     w(1233) c_u_surrogate(0)_ -8810.5455324501581
     w(1233) c_u_surrogate(1)_ -534.85954321691781
     w(1233) c_u_surrogate(2)_ -141.90488139431372
     w(1233) c_u_surrogate(3)_ -2928.4001182035468
     w(1234) c_e_flow(288)_ -0.02375
     w(1234) c_e_flow(307)_ -0.02375
     w(1234) c_e_flow(308)_ 1
     w(1234) c_e_flow(309)_ -0.02375
     w(1234) c_e_flow(328)_ -0.87875000000000003
     w(1234) c_u_surrogate(0)_ -8810.5455324501581
     w(1234) c_u_surrogate(1)_ -756.40561998204362
     w(1234) c_u_surrogate(2)_ -100.34190391739199
     w(1234) c_u_surrogate(3)_ -2928.4001182035468
     w(1235) c_e_flow(288)_ -0.02375
     w(1235) c_e_flow(307)_ -0.87875000000000003
     w(1235) c_e_flow(308)_ 1
     w(1235) c_e_flow(309)_ -0.02375
     w(1235) c_e_flow(328)_ -0.02375
     w(1235) c_u_surrogate(0)_ -8810.5455324501581
     w(1235) c_u_surrogate(1)_ -756.40561998204362
     w(1235) c_u_surrogate(2)_ -141.90488139431372
     w(1235) c_u_surrogate(3)_ -2070.6915816092151
     w(1236) c_e_flow(289)_ -0.87875000000000003
     w(1236) c_e_flow(308)_ -0.02375
     w(1236) c_e_flow(309)_ 1
     w(1236) c_e_flow(310)_ -0.02375
     w(1236) c_e_flow(329)_ -0.02375
     w(1236) c_u_surrogate(0)_ -7346.8833446819499
     w(1236) c_u_surrogate(1)_ -722.66664083435012
     w(1236) c_u_surrogate(2)_ -171.28442457624269
     w(1236) c_u_surrogate(3)_ -4096.6418940802296
     w(1237) c_e_flow(289)_ -0.02375
     w(1237) c_e_flow(308)_ -0.02375
     w(1237) c_e_flow(309)_ 1
     w(1237) c_e_flow(310)_ -0.87875000000000003
     w(1237) c_e_flow(329)_ -0.02375
     w(1237) c_u_surrogate(0)_ -10390.062067222219
     w(1237) c_u_surrogate(1)_ -511.00248227127207
     w(1237) c_u_surrogate(2)_ -171.28442457624269
     w(1237) c_u_surrogate(3)_ -4096.6418940802296
     w(1238) c_e_flow(289)_ -0.02375
     w(1238) c_e_flow(308)_ -0.02375
     w(1238) c_e_flow(309)_ 1
     w(1238) c_e_flow(310)_ -0.02375
     w(1238) c_e_flow(329)_ -0.87875000000000003
     w(1238) c_u_surrogate(0)_ -10390.062067222219
     w(1238) c_u_surrogate(1)_ -722.66664083435012
     w(1238) c_u_surrogate(2)_ -121.11637812949695
     w(1238) c_u_surrogate(3)_ -4096.6418940802296
     w(1239) c_e_flow(289)_ -0.02375
     w(1239) c_e_flow(308)_ -0.87875000000000003
     w(1239) c_e_flow(309)_ 1
     w(1239) c_e_flow(310)_ -0.02375
     w(1239) c_e_flow(329)_ -0.02375
     w(1239) c_u_surrogate(0)_ -10390.062067222219
     w(1239) c_u_surrogate(1)_ -722.66664083435012
     w(1239) c_u_surrogate(2)_ -171.28442457624269
     w(1239) c_u_surrogate(3)_ -2896.7632633970325
     w(1240) c_e_flow(290)_ -0.87875000000000003
     w(1240) c_e_flow(309)_ -0.02375
     w(1240) c_e_flow(310)_ 1
     w(1240) c_e_flow(311)_ -0.02375
     w(1240) c_e_flow(330)_ -0.02375
     w(1240) c_u_surrogate(0)_ -8754.7506268738271
     w(1240) c_u_surrogate(1)_ -698.88027239705002
     w(1240) c_u_surrogate(2)_ -209.16311318325236
     w(1240) c_u_surrogate(3)_ -5752.752025164722
     w(1241) c_e_flow(290)_ -0.02375
     w(1241) c_e_flow(309)_ -0.02375
     w(1241) c_e_flow(310)_ 1
     w(1241) c_e_flow(311)_ -0.87875000000000003
     w(1241) c_e_flow(330)_ -0.02375
     w(1241) c_u_surrogate(0)_ -12381.087071719323
     w(1241) c_u_surrogate(1)_ -494.18297984945559
     w(1241) c_u_surrogate(2)_ -209.16311318325236
     w(1241) c_u_surrogate(3)_ -5752.752025164722
     w(1242) c_e_flow(290)_ -0.02375
     w(1242) c_e_flow(309)_ -0.02375
     w(1242) c_e_flow(310)_ 1
     w(1242) c_e_flow(311)_ -0.02375
     w(1242) c_e_flow(330)_ -0.87875000000000003
     w(1242) c_u_surrogate(0)_ -12381.087071719323
     w(1242) c_u_surrogate(1)_ -698.88027239705002
     w(1242) c_u_surrogate(2)_ -147.9006557059671
     w(1242) c_u_surrogate(3)_ -5752.752025164722
     w(1243) c_e_flow(290)_ -0.02375
     w(1243) c_e_flow(309)_ -0.87875000000000003
     w(1243) c_e_flow(310)_ 1
     w(1243) c_e_flow(311)_ -0.02375
     w(1243) c_e_flow(330)_ -0.02375
     w(1243) c_u_surrogate(0)_ -12381.087071719323
     w(1243) c_u_surrogate(1)_ -698.88027239705002
     w(1243) c_u_surrogate(2)_ -209.16311318325236
     w(1243) c_u_surrogate(3)_ -4067.809967478619
     w(1244) c_e_flow(291)_ -0.87875000000000003
     w(1244) c_e_flow(310)_ -0.02375
     w(1244) c_e_flow(311)_ 1
     w(1244) c_e_flow(312)_ -0.02375
     w(1244) c_e_flow(331)_ -0.02375
     w(1244) c_u_surrogate(0)_ -10527.984391061686
     w(1244) c_u_surrogate(1)_ -682.91895390371428
     w(1244) c_u_surrogate(2)_ -258.0162873112198
     w(1244) c_u_surrogate(3)_ -8109.4670000419555
     w(1245) c_e_flow(291)_ -0.02375
     w(1245) c_e_flow(310)_ -0.02375
     w(1245) c_e_flow(311)_ 1
     w(1245) c_e_flow(312)_ -0.87875000000000003
     w(1245) c_e_flow(331)_ -0.02375
     w(1245) c_u_surrogate(0)_ -14888.818310291686
     w(1245) c_u_surrogate(1)_ -482.89662330613965
     w(1245) c_u_surrogate(2)_ -258.0162873112198
     w(1245) c_u_surrogate(3)_ -8109.4670000419555
     w(1246) c_e_flow(291)_ -0.02375
     w(1246) c_e_flow(310)_ -0.02375
     w(1246) c_e_flow(311)_ 1
     w(1246) c_e_flow(312)_ -0.02375
     w(1246) c_e_flow(331)_ -0.87875000000000003
     w(1246) c_u_surrogate(0)_ -14888.818310291686
     w(1246) c_u_surrogate(1)_ -682.91895390371428
     w(1246) c_u_surrogate(2)_ -182.44506641434012
     w(1246) c_u_surrogate(3)_ -8109.4670000419555
     w(1247) c_e_flow(291)_ -0.02375
     w(1247) c_e_flow(310)_ -0.87875000000000003
     w(1247) c_e_flow(311)_ 1
     w(1247) c_e_flow(312)_ -0.02375
     w(1247) c_e_flow(331)_ -0.02375
     w(1247) c_u_surrogate(0)_ -14888.818310291686
     w(1247) c_u_surrogate(1)_ -682.91895390371428
     w(1247) c_u_surrogate(2)_ -258.0162873112198
     w(1247) c_u_surrogate(3)_ -5734.2591075381943
     w(1248) c_e_flow(292)_ -0.87875000000000003
     w(1248) c_e_flow(311)_ -0.02375
     w(1248) c_e_flow(312)_ 1
     w(1248) c_e_flow(313)_ -0.02375
     w(1248) c_e_flow(332)_ -0.02375
     w(1248) c_u_surrogate(0)_ -12760.706385556608
     w(1248) c_u_surrogate(1)_ -672.7635528452563
     w(1248) c_u_surrogate(2)_ -321.07102146562715
     w(1248) c_u_surrogate(3)_ -11475.284778269432
     w(1249) c_e_flow(292)_ -0.02375
     w(1249) c_e_flow(311)_ -0.02375
     w(1249) c_e_flow(312)_ 1
     w(1249) c_e_flow(313)_ -0.87875000000000003
     w(1249) c_e_flow(332)_ -0.02375
     w(1249) c_u_surrogate(0)_ -18046.364035915114
     w(1249) c_u_surrogate(1)_ -475.71567035203498
     w(1249) c_u_surrogate(2)_ -321.07102146562715
     w(1249) c_u_surrogate(3)_ -11475.284778269432
     w(1250) c_e_flow(292)_ -0.02375
     w(1250) c_e_flow(311)_ -0.02375
     w(1250) c_e_flow(312)_ 1
     w(1250) c_e_flow(313)_ -0.02375
     w(1250) c_e_flow(332)_ -0.87875000000000003
     w(1250) c_u_surrogate(0)_ -18046.364035915114
     w(1250) c_u_surrogate(1)_ -672.7635528452563
     w(1250) c_u_surrogate(2)_ -227.0314965208365
     w(1250) c_u_surrogate(3)_ -11475.284778269432
     w(1251) c_e_flow(292)_ -0.02375
     w(1251) c_e_flow(311)_ -0.87875000000000003
     w(1251) c_e_flow(312)_ 1
     w(1251) c_e_flow(313)_ -0.02375
     w(1251) c_e_flow(332)_ -0.02375
     w(1251) c_u_surrogate(0)_ -18046.364035915114
     w(1251) c_u_surrogate(1)_ -672.7635528452563
     w(1251) c_u_surrogate(2)_ -321.07102146562715
     w(1251) c_u_surrogate(3)_ -8114.2516827610825
     w(1252) c_e_flow(293)_ -0.87875000000000003
     w(1252) c_e_flow(312)_ -0.02375
     w(1252) c_e_flow(313)_ 1
     w(1252) c_e_flow(314)_ -0.02375
     w(1252) c_e_flow(333)_ -0.02375
     w(1252) c_u_surrogate(0)_ -15569.848314836936
     w(1252) c_u_surrogate(1)_ -665.87350218324752
     w(1252) c_u_surrogate(2)_ -402.49261894581502
     w(1252) c_u_surrogate(3)_ -16298.109608577874
     w(1253) c_e_flow(293)_ -0.02375
     w(1253) c_e_flow(312)_ -0.02375
     w(1253) c_e_flow(313)_ 1
     w(1253) c_e_flow(314)_ -0.87875000000000003
     w(1253) c_e_flow(333)_ -0.02375
     w(1253) c_u_surrogate(0)_ -22019.090650934271
     w(1253) c_u_surrogate(1)_ -470.84366880620973
     w(1253) c_u_surrogate(2)_ -402.49261894581502
     w(1253) c_u_surrogate(3)_ -16298.109608577874
     w(1254) c_e_flow(293)_ -0.02375
     w(1254) c_e_flow(312)_ -0.02375
     w(1254) c_e_flow(313)_ 1
     w(1254) c_e_flow(314)_ -0.02375
     w(1254) c_e_flow(333)_ -0.87875000000000003
     w(1254) c_u_surrogate(0)_ -22019.090650934271
     w(1254) c_u_surrogate(1)_ -665.87350218324752
     w(1254) c_u_surrogate(2)_ -284.60526023411887
     w(1254) c_u_surrogate(3)_ -16298.109608577874
     w(1255) c_e_flow(293)_ -0.02375
     w(1255) c_e_flow(312)_ -0.87875000000000003
     w(1255) c_e_flow(313)_ 1
     w(1255) c_e_flow(314)_ -0.02375
     w(1255) c_e_flow(333)_ -0.02375
     w(1255) c_u_surrogate(0)_ -22019.090650934271
     w(1255) c_u_surrogate(1)_ -665.87350218324752
     w(1255) c_u_surrogate(2)_ -402.49261894581502
     w(1255) c_u_surrogate(3)_ -11524.503824747044
     w(1256) c_e_flow(294)_ -0.87875000000000003
     w(1256) c_e_flow(313)_ -0.02375
     w(1256) c_e_flow(314)_ 1
     w(1256) c_e_flow(315)_ -0.02375
     w(1256) c_e_flow(334)_ -0.02375
     w(1256) c_u_surrogate(0)_ -19094.171288611473
     w(1256) c_u_surrogate(1)_ -658.12931811968258
     w(1256) c_u_surrogate(2)_ -507.52055749943526
     w(1256) c_u_surrogate(3)_ -23227.824480093284
     w(1257) c_e_flow(294)_ -0.02375
     w(1257) c_e_flow(313)_ -0.02375
     w(1257) c_e_flow(314)_ 1
     w(1257) c_e_flow(315)_ -0.87875000000000003
     w(1257) c_e_flow(334)_ -0.02375
     w(1257) c_u_surrogate(0)_ -27003.235998629301
     w(1257) c_u_surrogate(1)_ -465.36770374010615
     w(1257) c_u_surrogate(2)_ -507.52055749943526
     w(1257) c_u_surrogate(3)_ -23227.824480093284
     w(1258) c_e_flow(294)_ -0.02375
     w(1258) c_e_flow(313)_ -0.02375
     w(1258) c_e_flow(314)_ 1
     w(1258) c_e_flow(315)_ -0.02375
     w(1258) c_e_flow(334)_ -0.87875000000000003
     w(1258) c_u_surrogate(0)_ -27003.235998629301
     w(1258) c_u_surrogate(1)_ -658.12931811968258
     w(1258) c_u_surrogate(2)_ -358.87122779942774
     w(1258) c_u_surrogate(3)_ -23227.824480093284
     w(1259) c_e_flow(294)_ -0.02375
     w(1259) c_e_flow(313)_ -0.87875000000000003
     w(1259) c_e_flow(314)_ 1
     w(1259) c_e_flow(315)_ -0.02375
     w(1259) c_e_flow(334)_ -0.02375
     w(1259) c_u_surrogate(0)_ -27003.235998629301
     w(1259) c_u_surrogate(1)_ -658.12931811968258
     w(1259) c_u_surrogate(2)_ -507.52055749943526
     w(1259) c_u_surrogate(3)_ -16424.552202084851
     w(1260) c_e_flow(295)_ -0.87875000000000003
     w(1260) c_e_flow(314)_ -0.02375
     w(1260) c_e_flow(315)_ 1
     w(1260) c_e_flow(316)_ -0.02375
     w(1260) c_e_flow(335)_ -0.02375
     w(1260) c_u_surrogate(0)_ -23478.006340807562
     w(1260) c_u_surrogate(1)_ -642.26940980915754
     w(1260) c_u_surrogate(2)_ -642.26940980915822
     w(1260) c_u_surrogate(3)_ -33202.914984651528
     w(1261) c_e_flow(295)_ -0.02375
     w(1261) c_e_flow(314)_ -0.02375
     w(1261) c_e_flow(315)_ 1
     w(1261) c_e_flow(316)_ -0.87875000000000003
     w(1261) c_e_flow(335)_ -0.02375
     w(1261) c_u_surrogate(0)_ -33202.914984651579
     w(1261) c_u_surrogate(1)_ -454.15305502473706
     w(1261) c_u_surrogate(2)_ -642.26940980915822
     w(1261) c_u_surrogate(3)_ -33202.914984651528
     w(1262) c_e_flow(295)_ -0.02375
     w(1262) c_e_flow(314)_ -0.02375
     w(1262) c_e_flow(315)_ 1
     w(1262) c_e_flow(316)_ -0.02375
     w(1262) c_e_flow(335)_ -0.87875000000000003
     w(1262) c_u_surrogate(0)_ -33202.914984651579
     w(1262) c_u_surrogate(1)_ -642.26940980915754
     w(1262) c_u_surrogate(2)_ -454.1530550247374
     w(1262) c_u_surrogate(3)_ -33202.914984651528
     w(1263) c_e_flow(295)_ -0.02375
     w(1263) c_e_flow(314)_ -0.87875000000000003
     w(1263) c_e_flow(315)_ 1
     w(1263) c_e_flow(316)_ -0.02375
     w(1263) c_e_flow(335)_ -0.02375
     w(1263) c_u_surrogate(0)_ -33202.914984651579
     w(1263) c_u_surrogate(1)_ -642.26940980915754
     w(1263) c_u_surrogate(2)_ -642.26940980915822
     w(1263) c_u_surrogate(3)_ -23478.006340807529
     w(1264) c_e_flow(296)_ -0.87875000000000003
     w(1264) c_e_flow(315)_ -0.02375
     w(1264) c_e_flow(316)_ 1
     w(1264) c_e_flow(317)_ -0.02375
     w(1264) c_e_flow(336)_ -0.02375
     w(1264) c_u_surrogate(0)_ -28806.959322589912
     w(1264) c_u_surrogate(1)_ -607.07142616832698
     w(1264) c_u_surrogate(2)_ -812.19124212840609
     w(1264) c_u_surrogate(3)_ -47559.703699585465
     w(1265) c_e_flow(296)_ -0.02375
     w(1265) c_e_flow(315)_ -0.02375
     w(1265) c_e_flow(316)_ 1
     w(1265) c_e_flow(317)_ -0.87875000000000003
     w(1265) c_e_flow(336)_ -0.02375
     w(1265) c_u_surrogate(0)_ -40739.192564736717
     w(1265) c_u_surrogate(1)_ -429.26432210821258
     w(1265) c_u_surrogate(2)_ -812.19124212840609
     w(1265) c_u_surrogate(3)_ -47559.703699585465
     w(1266) c_e_flow(296)_ -0.02375
     w(1266) c_e_flow(315)_ -0.02375
     w(1266) c_e_flow(316)_ 1
     w(1266) c_e_flow(317)_ -0.02375
     w(1266) c_e_flow(336)_ -0.87875000000000003
     w(1266) c_u_surrogate(0)_ -40739.192564736717
     w(1266) c_u_surrogate(1)_ -607.07142616832698
     w(1266) c_u_surrogate(2)_ -574.3059349293211
     w(1266) c_u_surrogate(3)_ -47559.703699585465
     w(1267) c_e_flow(296)_ -0.02375
     w(1267) c_e_flow(315)_ -0.87875000000000003
     w(1267) c_e_flow(316)_ 1
     w(1267) c_e_flow(317)_ -0.02375
     w(1267) c_e_flow(336)_ -0.02375
     w(1267) c_u_surrogate(0)_ -40739.192564736717
     w(1267) c_u_surrogate(1)_ -607.07142616832698
     w(1267) c_u_surrogate(2)_ -812.19124212840609
     w(1267) c_u_surrogate(3)_ -33629.788997199816
     w(1268) c_e_flow(297)_ -0.87875000000000003
     w(1268) c_e_flow(316)_ -0.02375
     w(1268) c_e_flow(317)_ 1
     w(1268) c_e_flow(318)_ -0.02375
     w(1268) c_e_flow(337)_ -0.02375
     w(1268) c_u_surrogate(0)_ -34916.072655490651
     w(1268) c_u_surrogate(1)_ -541.72667707214521
     w(1268) c_u_surrogate(2)_ -1016.1342763414981
     w(1268) c_u_surrogate(3)_ -68133.42153445445
     w(1269) c_e_flow(297)_ -0.02375
     w(1269) c_e_flow(316)_ -0.02375
     w(1269) c_e_flow(317)_ 1
     w(1269) c_e_flow(318)_ -0.87875000000000003
     w(1269) c_e_flow(337)_ -0.02375
     w(1269) c_u_surrogate(0)_ -49378.783494199248
     w(1269) c_u_surrogate(1)_ -383.05860690736887
     w(1269) c_u_surrogate(2)_ -1016.1342763414981
     w(1269) c_u_surrogate(3)_ -68133.42153445445
     w(1270) c_e_flow(297)_ -0.02375
     w(1270) c_e_flow(316)_ -0.02375
     w(1270) c_e_flow(317)_ 1
     w(1270) c_e_flow(318)_ -0.02375
     w(1270) c_e_flow(337)_ -0.87875000000000003
     w(1270) c_u_surrogate(0)_ -49378.783494199248
     w(1270) c_u_surrogate(1)_ -541.72667707214521
     w(1270) c_u_surrogate(2)_ -718.51543739715839
     w(1270) c_u_surrogate(3)_ -68133.42153445445
     w(1271) c_e_flow(297)_ -0.02375
     w(1271) c_e_flow(316)_ -0.87875000000000003
     w(1271) c_e_flow(317)_ 1
     w(1271) c_e_flow(318)_ -0.02375
     w(1271) c_e_flow(337)_ -0.02375
     w(1271) c_u_surrogate(0)_ -49378.783494199248
     w(1271) c_u_surrogate(1)_ -541.72667707214521
     w(1271) c_u_surrogate(2)_ -1016.1342763414981
     w(1271) c_u_surrogate(3)_ -48177.60439245429
     w(1272) c_e_flow(298)_ -0.87875000000000003
     w(1272) c_e_flow(317)_ -0.02375
     w(1272) c_e_flow(318)_ 1
     w(1272) c_e_flow(319)_ -0.02375
     w(1272) c_e_flow(338)_ -0.02375
     w(1272) c_u_surrogate(0)_ -40967.270482718959
     w(1272) c_u_surrogate(1)_ -447.81361866105846
     w(1272) c_u_surrogate(2)_ -1229.725686401955
     w(1272) c_u_surrogate(3)_ -97221.943694920978
     w(1273) c_e_flow(298)_ -0.02375
     w(1273) c_e_flow(317)_ -0.02375
     w(1273) c_e_flow(318)_ 1
     w(1273) c_e_flow(319)_ -0.87875000000000003
     w(1273) c_e_flow(338)_ -0.02375
     w(1273) c_u_surrogate(0)_ -57936.46953006812
     w(1273) c_u_surrogate(1)_ -316.65204646292113
     w(1273) c_u_surrogate(2)_ -1229.725686401955
     w(1273) c_u_surrogate(3)_ -97221.943694920978
     w(1274) c_e_flow(298)_ -0.02375
     w(1274) c_e_flow(317)_ -0.02375
     w(1274) c_e_flow(318)_ 1
     w(1274) c_e_flow(319)_ -0.02375
     w(1274) c_e_flow(338)_ -0.87875000000000003
     w(1274) c_u_surrogate(0)_ -57936.46953006812
     w(1274) c_u_surrogate(1)_ -447.81361866105846
     w(1274) c_u_surrogate(2)_ -869.5473718541042
     w(1274) c_u_surrogate(3)_ -97221.943694920978
     w(1275) c_e_flow(298)_ -0.02375
     w(1275) c_e_flow(317)_ -0.87875000000000003
     w(1275) c_e_flow(318)_ 1
     w(1275) c_e_flow(319)_ -0.02375
     w(1275) c_e_flow(338)_ -0.02375
     w(1275) c_u_surrogate(0)_ -57936.46953006812
     w(1275) c_u_surrogate(1)_ -447.81361866105846
     w(1275) c_u_surrogate(2)_ -1229.725686401955
     w(1275) c_u_surrogate(3)_ -68746.295666815335
     w(1276) c_e_flow(299)_ -0.87875000000000003
     w(1276) c_e_flow(318)_ -0.02375
     w(1276) c_e_flow(319)_ 0.97624999999999995
     w(1276) c_e_flow(339)_ -0.02375
     w(1276) c_u_surrogate(0)_ -45046.273042774534
     w(1276) c_u_surrogate(1)_ -344.01881672295519
     w(1276) c_u_surrogate(2)_ -1381.674532415117
     w(1276) c_u_surrogate(3)_ -137024.2545391935
     w(1277) c_e_flow(299)_ -0.02375
     w(1277) c_e_flow(318)_ -0.02375
     w(1277) c_e_flow(319)_ 0.12124999999999997
     w(1277) c_e_flow(339)_ -0.02375
     w(1277) c_u_surrogate(0)_ -63705.050271453292
     w(1277) c_u_surrogate(1)_ -243.25803816057368
     w(1277) c_u_surrogate(2)_ -1381.674532415117
     w(1277) c_u_surrogate(3)_ -137024.2545391935
     w(1278) c_e_flow(299)_ -0.02375
     w(1278) c_e_flow(318)_ -0.02375
     w(1278) c_e_flow(319)_ 0.97624999999999995
     w(1278) c_e_flow(339)_ -0.87875000000000003
     w(1278) c_u_surrogate(0)_ -63705.050271453292
     w(1278) c_u_surrogate(1)_ -344.01881672295519
     w(1278) c_u_surrogate(2)_ -976.99143126348145
     w(1278) c_u_surrogate(3)_ -137024.2545391935
     w(1279) c_e_flow(299)_ -0.02375
     w(1279) c_e_flow(318)_ -0.87875000000000003
     w(1279) c_e_flow(319)_ 0.97624999999999995
     w(1279) c_e_flow(339)_ -0.02375
     w(1279) c_u_surrogate(0)_ -63705.050271453292
     w(1279) c_u_surrogate(1)_ -344.01881672295519
     w(1279) c_u_surrogate(2)_ -1381.674532415117
     w(1279) c_u_surrogate(3)_ -96890.779571695297
     w(1280) c_e_flow(300)_ -0.87875000000000003
     w(1280) c_e_flow(320)_ 0.97624999999999995
     w(1280) c_e_flow(321)_ -0.02375
     w(1280) c_e_flow(340)_ -0.02375
     w(1280) c_u_surrogate(0)_ -4527.0999069604013
     w(1280) c_u_surrogate(1)_ -3156.7652670509456
     w(1280) c_u_surrogate(2)_ -65.962790385522482
     w(1280) c_u_surrogate(3)_ -282.78071205352148
     w(1281) c_e_flow(300)_ -0.02375
     w(1281) c_e_flow(320)_ 0.97624999999999995
     w(1281) c_e_flow(321)_ -0.87875000000000003
     w(1281) c_e_flow(340)_ -0.02375
     w(1281) c_u_surrogate(0)_ -6402.2860866413757
     w(1281) c_u_surrogate(1)_ -2232.1701269458858
     w(1281) c_u_surrogate(2)_ -65.962790385522482
     w(1281) c_u_surrogate(3)_ -282.78071205352148
     w(1282) c_e_flow(300)_ -0.02375
     w(1282) c_e_flow(320)_ 0.97624999999999995
     w(1282) c_e_flow(321)_ -0.02375
     w(1282) c_e_flow(340)_ -0.87875000000000003
     w(1282) c_u_surrogate(0)_ -6402.2860866413757
     w(1282) c_u_surrogate(1)_ -3156.7652670509456
     w(1282) c_u_surrogate(2)_ -46.642736387589743
     w(1282) c_u_surrogate(3)_ -282.78071205352148
     w(1283) c_e_flow(300)_ -0.02375
     w(1283) c_e_flow(320)_ 0.12124999999999997
     w(1283) c_e_flow(321)_ -0.02375
     w(1283) c_e_flow(340)_ -0.02375
     w(1283) c_u_surrogate(0)_ -6402.2860866413757
     w(1283) c_u_surrogate(1)_ -3156.7652670509456
     w(1283) c_u_surrogate(2)_ -65.962790385522482
     w(1283) c_u_surrogate(3)_ -199.95615908180554
     w(1284) c_e_flow(301)_ -0.87875000000000003
     w(1284) c_e_flow(320)_ -0.02375
     w(1284) c_e_flow(321)_ 1
     w(1284) c_e_flow(322)_ -0.02375
     w(1284) c_e_flow(341)_ -0.02375
     w(1284) c_u_surrogate(0)_ -4629.1260934923175
     w(1284) c_u_surrogate(1)_ -2465.3879004043783
     w(1284) c_u_surrogate(2)_ -67.639414612764114
     w(1284) c_u_surrogate(3)_ -387.72575580925474
     w(1285) c_e_flow(301)_ -0.02375
     w(1285) c_e_flow(320)_ -0.02375
     w(1285) c_e_flow(321)_ 1
     w(1285) c_e_flow(322)_ -0.87875000000000003
     w(1285) c_e_flow(341)_ -0.02375
     w(1285) c_u_surrogate(0)_ -6546.5729033520201
     w(1285) c_u_surrogate(1)_ -1743.2925026312003
     w(1285) c_u_surrogate(2)_ -67.639414612764114
     w(1285) c_u_surrogate(3)_ -387.72575580925474
     w(1286) c_e_flow(301)_ -0.02375
     w(1286) c_e_flow(320)_ -0.02375
     w(1286) c_e_flow(321)_ 1
     w(1286) c_e_flow(322)_ -0.02375
     w(1286) c_e_flow(341)_ -0.87875000000000003
     w(1286) c_u_surrogate(0)_ -6546.5729033520201
     w(1286) c_u_surrogate(1)_ -2465.3879004043783
     w(1286) c_u_surrogate(2)_ -47.828288748173954
     w(1286) c_u_surrogate(3)_ -387.72575580925474
     w(1287) c_e_flow(301)_ -0.02375
     w(1287) c_e_flow(320)_ -0.87875000000000003
     w(1287) c_e_flow(321)_ 1
     w(1287) c_e_flow(322)_ -0.02375
     w(1287) c_e_flow(341)_ -0.02375
     w(1287) c_u_surrogate(0)_ -6546.5729033520201
     w(1287) c_u_surrogate(1)_ -2465.3879004043783
     w(1287) c_u_surrogate(2)_ -67.639414612764114
     w(1287) c_u_surrogate(3)_ -274.16351117340344
     w(1288) c_e_flow(302)_ -0.87875000000000003
     w(1288) c_e_flow(321)_ -0.02375
     w(1288) c_e_flow(322)_ 1
     w(1288) c_e_flow(323)_ -0.02375
     w(1288) c_e_flow(342)_ -0.02375
     w(1288) c_u_surrogate(0)_ -4837.5890713612544
     w(1288) c_u_surrogate(1)_ -2013.1497279493005
     w(1288) c_u_surrogate(2)_ -71.076219854069208
     w(1288) c_u_surrogate(3)_ -532.05299927737485
     w(1289) c_e_flow(302)_ -0.02375
     w(1289) c_e_flow(321)_ -0.02375
     w(1289) c_e_flow(322)_ 1
     w(1289) c_e_flow(323)_ -0.87875000000000003
     w(1289) c_e_flow(342)_ -0.02375
     w(1289) c_u_surrogate(0)_ -6841.3840739069528
     w(1289) c_u_surrogate(1)_ -1423.5118241768037
     w(1289) c_u_surrogate(2)_ -71.076219854069208
     w(1289) c_u_surrogate(3)_ -532.05299927737485
     w(1290) c_e_flow(302)_ -0.02375
     w(1290) c_e_flow(321)_ -0.02375
     w(1290) c_e_flow(322)_ 1
     w(1290) c_e_flow(323)_ -0.02375
     w(1290) c_e_flow(342)_ -0.87875000000000003
     w(1290) c_u_surrogate(0)_ -6841.3840739069528
     w(1290) c_u_surrogate(1)_ -2013.1497279493005
     w(1290) c_u_surrogate(2)_ -50.258477039918262
     w(1290) c_u_surrogate(3)_ -532.05299927737485
     w(1291) c_e_flow(302)_ -0.02375
     w(1291) c_e_flow(321)_ -0.87875000000000003
     w(1291) c_e_flow(322)_ 1
     w(1291) c_e_flow(323)_ -0.02375
     w(1291) c_e_flow(342)_ -0.02375
     w(1291) c_u_surrogate(0)_ -6841.3840739069528
     w(1291) c_u_surrogate(1)_ -2013.1497279493005
     w(1291) c_u_surrogate(2)_ -71.076219854069208
     w(1291) c_u_surrogate(3)_ -376.21828373967298
     w(1292) c_e_flow(303)_ -0.87875000000000003
     w(1292) c_e_flow(322)_ -0.02375
     w(1292) c_e_flow(323)_ 1
     w(1292) c_e_flow(324)_ -0.02375
     w(1292) c_e_flow(343)_ -0.02375
     w(1292) c_u_surrogate(0)_ -5161.6348392474556
     w(1292) c_u_surrogate(1)_ -1699.773701080717
     w(1292) c_u_surrogate(2)_ -76.44716538202681
     w(1292) c_u_surrogate(3)_ -730.96985446174881
     w(1293) c_e_flow(303)_ -0.02375
     w(1293) c_e_flow(322)_ -0.02375
     w(1293) c_e_flow(323)_ 1
     w(1293) c_e_flow(324)_ -0.87875000000000003
     w(1293) c_e_flow(343)_ -0.02375
     w(1293) c_u_surrogate(0)_ -7299.6539936812214
     w(1293) c_u_surrogate(1)_ -1201.9215105167305
     w(1293) c_u_surrogate(2)_ -76.44716538202681
     w(1293) c_u_surrogate(3)_ -730.96985446174881
     w(1294) c_e_flow(303)_ -0.02375
     w(1294) c_e_flow(322)_ -0.02375
     w(1294) c_e_flow(323)_ 1
     w(1294) c_e_flow(324)_ -0.02375
     w(1294) c_e_flow(343)_ -0.87875000000000003
     w(1294) c_u_surrogate(0)_ -7299.6539936812214
     w(1294) c_u_surrogate(1)_ -1699.773701080717
     w(1294) c_u_surrogate(2)_ -54.056309044120638
     w(1294) c_u_surrogate(3)_ -730.96985446174881
     w(1295) c_e_flow(303)_ -0.02375
     w(1295) c_e_flow(322)_ -0.87875000000000003
     w(1295) c_e_flow(323)_ 1
     w(1295) c_e_flow(324)_ -0.02375
     w(1295) c_e_flow(343)_ -0.02375
     w(1295) c_u_surrogate(0)_ -7299.6539936812214
     w(1295) c_u_surrogate(1)_ -1699.773701080717
     w(1295) c_u_surrogate(2)_ -76.44716538202681
     w(1295) c_u_surrogate(3)_ -516.87374093284632
     w(1296) c_e_flow(304)_ -0.87875000000000003
     w(1296) c_e_flow(323)_ -0.02375
     w(1296) c_e_flow(324)_ 1
     w(1296) c_e_flow(325)_ -0.02375
     w(1296) c_e_flow(344)_ -0.02375
     w(1296) c_u_surrogate(0)_ -5615.7713278735646
     w(1296) c_u_surrogate(1)_ -1474.5204158472009
     w(1296) c_u_surrogate(2)_ -84.029866174176803
     w(1296) c_u_surrogate(3)_ -1005.8494571499376
     w(1297) c_e_flow(304)_ -0.02375
     w(1297) c_e_flow(323)_ -0.02375
     w(1297) c_e_flow(324)_ 1
     w(1297) c_e_flow(325)_ -0.87875000000000003
     w(1297) c_e_flow(344)_ -0.02375
     w(1297) c_u_surrogate(0)_ -7941.8999750647617
     w(1297) c_u_surrogate(1)_ -1042.6433850435637
     w(1297) c_u_surrogate(2)_ -84.029866174176803
     w(1297) c_u_surrogate(3)_ -1005.8494571499376
     w(1298) c_e_flow(304)_ -0.02375
     w(1298) c_e_flow(323)_ -0.02375
     w(1298) c_e_flow(324)_ 1
     w(1298) c_e_flow(325)_ -0.02375
     w(1298) c_e_flow(344)_ -0.87875000000000003
     w(1298) c_u_surrogate(0)_ -7941.8999750647617
     w(1298) c_u_surrogate(1)_ -1474.5204158472009
     w(1298) c_u_surrogate(2)_ -59.418088193958511
     w(1298) c_u_surrogate(3)_ -1005.8494571499376
     w(1299) c_e_flow(304)_ -0.02375
     w(1299) c_e_flow(323)_ -0.87875000000000003
     w(1299) c_e_flow(324)_ 1
     w(1299) c_e_flow(325)_ -0.02375
     w(1299) c_e_flow(344)_ -0.02375
     w(1299) c_u_surrogate(0)_ -7941.8999750647617
     w(1299) c_u_surrogate(1)_ -1474.5204158472009
     w(1299) c_u_surrogate(2)_ -84.029866174176803
     w(1299) c_u_surrogate(3)_ -711.24297200352851
     w(1300) c_e_flow(305)_ -0.87875000000000003
     w(1300) c_e_flow(324)_ -0.02375
     w(1300) c_e_flow(325)_ 1
     w(1300) c_e_flow(326)_ -0.02375
     w(1300) c_e_flow(345)_ -0.02375
     w(1300) c_u_surrogate(0)_ -6220.792677485324
     w(1300) c_u_surrogate(1)_ -1308.6507966972604
     w(1300) c_u_surrogate(2)_ -94.225334063253598
     w(1300) c_u_surrogate(3)_ -1386.8650081121639
     w(1301) c_e_flow(305)_ -0.02375
     w(1301) c_e_flow(324)_ -0.02375
     w(1301) c_e_flow(325)_ 1
     w(1301) c_e_flow(326)_ -0.87875000000000003
     w(1301) c_e_flow(345)_ -0.02375
     w(1301) c_u_surrogate(0)_ -8797.529373210984
     w(1301) c_u_surrogate(1)_ -925.35585254981083
     w(1301) c_u_surrogate(2)_ -94.225334063253598
     w(1301) c_u_surrogate(3)_ -1386.8650081121639
     w(1302) c_e_flow(305)_ -0.02375
     w(1302) c_e_flow(324)_ -0.02375
     w(1302) c_e_flow(325)_ 1
     w(1302) c_e_flow(326)_ -0.02375
     w(1302) c_e_flow(345)_ -0.87875000000000003
     w(1302) c_u_surrogate(0)_ -8797.529373210984
     w(1302) c_u_surrogate(1)_ -1308.6507966972604
     w(1302) c_u_surrogate(2)_ -66.627372675694417
     w(1302) c_u_surrogate(3)_ -1386.8650081121639
     w(1303) c_e_flow(305)_ -0.02375
     w(1303) c_e_flow(324)_ -0.87875000000000003
     w(1303) c_e_flow(325)_ 1
     w(1303) c_e_flow(326)_ -0.02375
     w(1303) c_e_flow(345)_ -0.02375
     w(1303) c_u_surrogate(0)_ -8797.529373210984
     w(1303) c_u_surrogate(1)_ -1308.6507966972604
     w(1303) c_u_surrogate(2)_ -94.225334063253598
     w(1303) c_u_surrogate(3)_ -980.66165182644738
     w(1304) c_e_flow(306)_ -0.87875000000000003
     w(1304) c_e_flow(325)_ -0.02375
     w(1304) c_e_flow(326)_ 1
     w(1304) c_e_flow(327)_ -0.02375
     w(1304) c_e_flow(346)_ -0.02375
     w(1304) c_u_surrogate(0)_ -7005.0385739441972
     w(1304) c_u_surrogate(1)_ -1184.618642403082
     w(1304) c_u_surrogate(2)_ -107.58522944075824
     w(1304) c_u_surrogate(3)_ -1916.7888269272019
     w(1305) c_e_flow(306)_ -0.02375
     w(1305) c_e_flow(325)_ -0.02375
     w(1305) c_e_flow(326)_ 1
     w(1305) c_e_flow(327)_ -0.87875000000000003
     w(1305) c_e_flow(346)_ -0.02375
     w(1305) c_u_surrogate(0)_ -9906.6205562185696
     w(1305) c_u_surrogate(1)_ -837.65187516322112
     w(1305) c_u_surrogate(2)_ -107.58522944075824
     w(1305) c_u_surrogate(3)_ -1916.7888269272019
     w(1306) c_e_flow(306)_ -0.02375
     w(1306) c_e_flow(325)_ -0.02375
     w(1306) c_e_flow(326)_ 1
     w(1306) c_e_flow(327)_ -0.02375
     w(1306) c_e_flow(346)_ -0.87875000000000003
     w(1306) c_u_surrogate(0)_ -9906.6205562185696
     w(1306) c_u_surrogate(1)_ -1184.618642403082
     w(1306) c_u_surrogate(2)_ -76.074245293070746
     w(1306) c_u_surrogate(3)_ -1916.7888269272019
     w(1307) c_e_flow(306)_ -0.02375
     w(1307) c_e_flow(325)_ -0.87875000000000003
     w(1307) c_e_flow(326)_ 1
     w(1307) c_e_flow(327)_ -0.02375
     w(1307) c_e_flow(346)_ -0.02375
     w(1307) c_u_surrogate(0)_ -9906.6205562185696
     w(1307) c_u_surrogate(1)_ -1184.618642403082
     w(1307) c_u_surrogate(2)_ -107.58522944075824
     w(1307) c_u_surrogate(3)_ -1355.3743776228321
     w(1308) c_e_flow(307)_ -0.87875000000000003
     w(1308) c_e_flow(326)_ -0.02375
     w(1308) c_e_flow(327)_ 1
     w(1308) c_e_flow(328)_ -0.02375
     w(1308) c_e_flow(347)_ -0.02375
     w(1308) c_u_surrogate(0)_ -8006.0643666611022
     w(1308) c_u_surrogate(1)_ -1091.1207564879332
     w(1308) c_u_surrogate(2)_ -124.84848785335805
     w(1308) c_u_surrogate(3)_ -2656.4820945066399
     w(1309) c_e_flow(307)_ -0.02375
     w(1309) c_e_flow(326)_ -0.02375
     w(1309) c_e_flow(327)_ 1
     w(1309) c_e_flow(328)_ -0.87875000000000003
     w(1309) c_e_flow(347)_ -0.02375
     w(1309) c_u_surrogate(0)_ -11322.284808564094
     w(1309) c_u_surrogate(1)_ -771.5388860060134
     w(1309) c_u_surrogate(2)_ -124.84848785335805
     w(1309) c_u_surrogate(3)_ -2656.4820945066399
     w(1310) c_e_flow(307)_ -0.02375
     w(1310) c_e_flow(326)_ -0.02375
     w(1310) c_e_flow(327)_ 1
     w(1310) c_e_flow(328)_ -0.02375
     w(1310) c_e_flow(347)_ -0.87875000000000003
     w(1310) c_u_surrogate(0)_ -11322.284808564094
     w(1310) c_u_surrogate(1)_ -1091.1207564879332
     w(1310) c_u_surrogate(2)_ -88.281212381995786
     w(1310) c_u_surrogate(3)_ -2656.4820945066399
     w(1311) c_e_flow(307)_ -0.02375
     w(1311) c_e_flow(326)_ -0.87875000000000003
     w(1311) c_e_flow(327)_ 1
     w(1311) c_e_flow(328)_ -0.02375
     w(1311) c_e_flow(347)_ -0.02375
     w(1311) c_u_surrogate(0)_ -11322.284808564094
     w(1311) c_u_surrogate(1)_ -1091.1207564879332
     w(1311) c_u_surrogate(2)_ -124.84848785335805
     w(1311) c_u_surrogate(3)_ -1878.4165031262878
     w(1312) c_e_flow(308)_ -0.87875000000000003
     w(1312) c_e_flow(327)_ -0.02375
     w(1312) c_e_flow(328)_ 1
     w(1312) c_e_flow(329)_ -0.02375
     w(1312) c_e_flow(348)_ -0.02375
     w(1312) c_u_surrogate(0)_ -9272.8263718692779
     w(1312) c_u_surrogate(1)_ -1020.5641678340201
     w(1312) c_u_surrogate(2)_ -146.98986525599358
     w(1312) c_u_surrogate(3)_ -3692.8445211035505
     w(1313) c_e_flow(308)_ -0.02375
     w(1313) c_e_flow(327)_ -0.02375
     w(1313) c_e_flow(328)_ 1
     w(1313) c_e_flow(329)_ -0.87875000000000003
     w(1313) c_e_flow(348)_ -0.02375
     w(1313) c_u_surrogate(0)_ -13113.756816628435
     w(1313) c_u_surrogate(1)_ -721.64784371144128
     w(1313) c_u_surrogate(2)_ -146.98986525599358
     w(1313) c_u_surrogate(3)_ -3692.8445211035505
     w(1314) c_e_flow(308)_ -0.02375
     w(1314) c_e_flow(327)_ -0.02375
     w(1314) c_e_flow(328)_ 1
     w(1314) c_e_flow(329)_ -0.02375
     w(1314) c_e_flow(348)_ -0.87875000000000003
     w(1314) c_u_surrogate(0)_ -13113.756816628435
     w(1314) c_u_surrogate(1)_ -1020.5641678340201
     w(1314) c_u_surrogate(2)_ -103.93753048820996
     w(1314) c_u_surrogate(3)_ -3692.8445211035505
     w(1315) c_e_flow(308)_ -0.02375
     w(1315) c_e_flow(327)_ -0.87875000000000003
     w(1315) c_e_flow(328)_ 1
     w(1315) c_e_flow(329)_ -0.02375
     w(1315) c_e_flow(348)_ -0.02375
     w(1315) c_u_surrogate(0)_ -13113.756816628435
     w(1315) c_u_surrogate(1)_ -1020.5641678340201
     w(1315) c_u_surrogate(2)_ -146.98986525599358
     w(1315) c_u_surrogate(3)_ -2611.2354027399087
     w(1316) c_e_flow(309)_ -0.87875000000000003
     w(1316) c_e_flow(328)_ -0.02375
     w(1316) c_e_flow(329)_ 1
     w(1316) c_e_flow(330)_ -0.02375
     w(1316) c_e_flow(349)_ -0.02375
     w(1316) c_u_surrogate(0)_ -10868.505139612002
     w(1316) c_u_surrogate(1)_ -967.64643820652577
     w(1316) c_u_surrogate(2)_ -175.28353823871834
     w(1316) c_u_surrogate(3)_ -5150.3496277416516
     w(1317) c_e_flow(309)_ -0.02375
     w(1317) c_e_flow(328)_ -0.02375
     w(1317) c_e_flow(329)_ 1
     w(1317) c_e_flow(330)_ -0.87875000000000003
     w(1317) c_e_flow(349)_ -0.02375
     w(1317) c_u_surrogate(0)_ -15370.387371160983
     w(1317) c_u_surrogate(1)_ -684.22935824684396
     w(1317) c_u_surrogate(2)_ -175.28353823871834
     w(1317) c_u_surrogate(3)_ -5150.3496277416516
     w(1318) c_e_flow(309)_ -0.02375
     w(1318) c_e_flow(328)_ -0.02375
     w(1318) c_e_flow(329)_ 1
     w(1318) c_e_flow(330)_ -0.02375
     w(1318) c_e_flow(349)_ -0.87875000000000003
     w(1318) c_u_surrogate(0)_ -15370.387371160983
     w(1318) c_u_surrogate(1)_ -967.64643820652577
     w(1318) c_u_surrogate(2)_ -123.94417851896924
     w(1318) c_u_surrogate(3)_ -5150.3496277416516
     w(1319) c_e_flow(309)_ -0.02375
     w(1319) c_e_flow(328)_ -0.87875000000000003
     w(1319) c_e_flow(329)_ 1
     w(1319) c_e_flow(330)_ -0.02375
     w(1319) c_e_flow(349)_ -0.02375
     w(1319) c_u_surrogate(0)_ -15370.387371160983
     w(1319) c_u_surrogate(1)_ -967.64643820652577
     w(1319) c_u_surrogate(2)_ -175.28353823871834
     w(1319) c_u_surrogate(3)_ -3641.8471472577326
     w(1320) c_e_flow(310)_ -0.87875000000000003
     w(1320) c_e_flow(329)_ -0.02375
     w(1320) c_e_flow(330)_ 1
     w(1320) c_e_flow(331)_ -0.02375
     w(1320) c_e_flow(350)_ -0.02375
     w(1320) c_u_surrogate(0)_ -12874.084623430605
     w(1320) c_u_surrogate(1)_ -928.474745826559
     w(1320) c_u_surrogate(2)_ -211.38528355355041
     w(1320) c_u_surrogate(3)_ -7207.8106497802873
     w(1321) c_e_flow(310)_ -0.02375
     w(1321) c_e_flow(329)_ -0.02375
     w(1321) c_e_flow(330)_ 1
     w(1321) c_e_flow(331)_ -0.87875000000000003
     w(1321) c_e_flow(350)_ -0.02375
     w(1321) c_u_surrogate(0)_ -18206.705077594481
     w(1321) c_u_surrogate(1)_ -656.53078893441591
     w(1321) c_u_surrogate(2)_ -211.38528355355041
     w(1321) c_u_surrogate(3)_ -7207.8106497802873
     w(1322) c_e_flow(310)_ -0.02375
     w(1322) c_e_flow(329)_ -0.02375
     w(1322) c_e_flow(330)_ 1
     w(1322) c_e_flow(331)_ -0.02375
     w(1322) c_e_flow(350)_ -0.87875000000000003
     w(1322) c_u_surrogate(0)_ -18206.705077594481
     w(1322) c_u_surrogate(1)_ -928.474745826559
     w(1322) c_u_surrogate(2)_ -149.47196744375665
     w(1322) c_u_surrogate(3)_ -7207.8106497802873
     w(1323) c_e_flow(310)_ -0.02375
     w(1323) c_e_flow(329)_ -0.87875000000000003
     w(1323) c_e_flow(330)_ 1
     w(1323) c_e_flow(331)_ -0.02375
     w(1323) c_e_flow(350)_ -0.02375
     w(1323) c_u_surrogate(0)_ -18206.705077594481
     w(1323) c_u_surrogate(1)_ -928.474745826559
     w(1323) c_u_surrogate(2)_ -211.38528355355041
     w(1323) c_u_surrogate(3)_ -5096.6917879682569
     w(1324) c_e_flow(311)_ -0.87875000000000003
     w(1324) c_e_flow(330)_ -0.02375
     w(1324) c_e_flow(331)_ 1
     w(1324) c_e_flow(332)_ -0.02375
     w(1324) c_e_flow(351)_ -0.02375
     w(1324) c_u_surrogate(0)_ -15392.722160308344
     w(1324) c_u_surrogate(1)_ -899.91885932824312
     w(1324) c_u_surrogate(2)_ -257.43618528410747
     w(1324) c_u_surrogate(3)_ -10122.768592520244
     w(1325) c_e_flow(311)_ -0.02375
     w(1325) c_e_flow(330)_ -0.02375
     w(1325) c_e_flow(331)_ 1
     w(1325) c_e_flow(332)_ -0.87875000000000003
     w(1325) c_e_flow(351)_ -0.02375
     w(1325) c_u_surrogate(0)_ -21768.596440948946
     w(1325) c_u_surrogate(1)_ -636.3387279486634
     w(1325) c_u_surrogate(2)_ -257.43618528410747
     w(1325) c_u_surrogate(3)_ -10122.768592520244
     w(1326) c_e_flow(311)_ -0.02375
     w(1326) c_e_flow(330)_ -0.02375
     w(1326) c_e_flow(331)_ 1
     w(1326) c_e_flow(332)_ -0.02375
     w(1326) c_e_flow(351)_ -0.87875000000000003
     w(1326) c_u_surrogate(0)_ -21768.596440948946
     w(1326) c_u_surrogate(1)_ -899.91885932824312
     w(1326) c_u_surrogate(2)_ -182.03487233718889
     w(1326) c_u_surrogate(3)_ -10122.768592520244
     w(1327) c_e_flow(311)_ -0.02375
     w(1327) c_e_flow(330)_ -0.87875000000000003
     w(1327) c_e_flow(331)_ 1
     w(1327) c_e_flow(332)_ -0.02375
     w(1327) c_e_flow(351)_ -0.02375
     w(1327) c_u_surrogate(0)_ -21768.596440948946
     w(1327) c_u_surrogate(1)_ -899.91885932824312
     w(1327) c_u_surrogate(2)_ -257.43618528410747
     w(1327) c_u_surrogate(3)_ -7157.8783161532665
     w(1328) c_e_flow(312)_ -0.87875000000000003
     w(1328) c_e_flow(331)_ -0.02375
     w(1328) c_e_flow(332)_ 1
     w(1328) c_e_flow(333)_ -0.02375
     w(1328) c_e_flow(352)_ -0.02375
     w(1328) c_u_surrogate(0)_ -18554.603267978149
     w(1328) c_u_surrogate(1)_ -878.97449595163619
     w(1328) c_u_surrogate(2)_ -316.1865151136551
     w(1328) c_u_surrogate(3)_ -14266.932487201004
     w(1329) c_e_flow(312)_ -0.02375
     w(1329) c_e_flow(331)_ -0.02375
     w(1329) c_e_flow(332)_ 1
     w(1329) c_e_flow(333)_ -0.87875000000000003
     w(1329) c_e_flow(352)_ -0.02375
     w(1329) c_u_surrogate(0)_ -26240.171586026845
     w(1329) c_u_surrogate(1)_ -621.52882657742941
     w(1329) c_u_surrogate(2)_ -316.1865151136551
     w(1329) c_u_surrogate(3)_ -14266.932487201004
     w(1330) c_e_flow(312)_ -0.02375
     w(1330) c_e_flow(331)_ -0.02375
     w(1330) c_e_flow(332)_ 1
     w(1330) c_e_flow(333)_ -0.02375
     w(1330) c_e_flow(352)_ -0.87875000000000003
     w(1330) c_u_surrogate(0)_ -26240.171586026845
     w(1330) c_u_surrogate(1)_ -878.97449595163619
     w(1330) c_u_surrogate(2)_ -223.57762895660832
     w(1330) c_u_surrogate(3)_ -14266.932487201004
     w(1331) c_e_flow(312)_ -0.02375
     w(1331) c_e_flow(331)_ -0.87875000000000003
     w(1331) c_e_flow(332)_ 1
     w(1331) c_e_flow(333)_ -0.02375
     w(1331) c_e_flow(352)_ -0.02375
     w(1331) c_u_surrogate(0)_ -26240.171586026845
     w(1331) c_u_surrogate(1)_ -878.97449595163619
     w(1331) c_u_surrogate(2)_ -316.1865151136551
     w(1331) c_u_surrogate(3)_ -10088.244708430488
     w(1332) c_e_flow(313)_ -0.87875000000000003
     w(1332) c_e_flow(332)_ -0.02375
     w(1332) c_e_flow(333)_ 1
     w(1332) c_e_flow(334)_ -0.02375
     w(1332) c_e_flow(353)_ -0.02375
     w(1332) c_u_surrogate(0)_ -22520.819735538622
     w(1332) c_u_surrogate(1)_ -861.8970138827533
     w(1332) c_u_surrogate(2)_ -391.12105114340602
     w(1332) c_u_surrogate(3)_ -20177.428406730229
     w(1333) c_e_flow(313)_ -0.02375
     w(1333) c_e_flow(332)_ -0.02375
     w(1333) c_e_flow(333)_ 1
     w(1333) c_e_flow(334)_ -0.87875000000000003
     w(1333) c_e_flow(353)_ -0.02375
     w(1333) c_u_surrogate(0)_ -31849.248705758382
     w(1333) c_u_surrogate(1)_ -609.45322320093067
     w(1333) c_u_surrogate(2)_ -391.12105114340602
     w(1333) c_u_surrogate(3)_ -20177.428406730229
     w(1334) c_e_flow(313)_ -0.02375
     w(1334) c_e_flow(332)_ -0.02375
     w(1334) c_e_flow(333)_ 1
     w(1334) c_e_flow(334)_ -0.02375
     w(1334) c_e_flow(353)_ -0.87875000000000003
     w(1334) c_u_surrogate(0)_ -31849.248705758382
     w(1334) c_u_surrogate(1)_ -861.8970138827533
     w(1334) c_u_surrogate(2)_ -276.56434752831285
     w(1334) c_u_surrogate(3)_ -20177.428406730229
     w(1335) c_e_flow(313)_ -0.02375
     w(1335) c_e_flow(332)_ -0.87875000000000003
     w(1335) c_e_flow(333)_ 1
     w(1335) c_e_flow(334)_ -0.02375
     w(1335) c_e_flow(353)_ -0.02375
     w(1335) c_u_surrogate(0)_ -31849.248705758382
     w(1335) c_u_surrogate(1)_ -861.8970138827533
     w(1335) c_u_surrogate(2)_ -391.12105114340602
     w(1335) c_u_surrogate(3)_ -14267.596453305021
     w(1336) c_e_flow(314)_ -0.87875000000000003
     w(1336) c_e_flow(333)_ -0.02375
     w(1336) c_e_flow(334)_ 1
     w(1336) c_e_flow(335)_ -0.02375
     w(1336) c_e_flow(354)_ -0.02375
     w(1336) c_u_surrogate(0)_ -27481.160967160387
     w(1336) c_u_surrogate(1)_ -842.84921112691313
     w(1336) c_u_surrogate(2)_ -486.50570386877808
     w(1336) c_u_surrogate(3)_ -28629.89741208417
     w(1337) c_e_flow(314)_ -0.02375
     w(1337) c_e_flow(333)_ -0.02375
     w(1337) c_e_flow(334)_ 1
     w(1337) c_e_flow(335)_ -0.87875000000000003
     w(1337) c_e_flow(354)_ -0.02375
     w(1337) c_u_surrogate(0)_ -38864.230549516345
     w(1337) c_u_surrogate(1)_ -595.98439270557242
     w(1337) c_u_surrogate(2)_ -486.50570386877808
     w(1337) c_u_surrogate(3)_ -28629.89741208417
     w(1338) c_e_flow(314)_ -0.02375
     w(1338) c_e_flow(333)_ -0.02375
     w(1338) c_e_flow(334)_ 1
     w(1338) c_e_flow(335)_ -0.02375
     w(1338) c_e_flow(354)_ -0.87875000000000003
     w(1338) c_u_surrogate(0)_ -38864.230549516345
     w(1338) c_u_surrogate(1)_ -842.84921112691313
     w(1338) c_u_surrogate(2)_ -344.0114822915474
     w(1338) c_u_surrogate(3)_ -28629.89741208417
     w(1339) c_e_flow(314)_ -0.02375
     w(1339) c_e_flow(333)_ -0.87875000000000003
     w(1339) c_e_flow(334)_ 1
     w(1339) c_e_flow(335)_ -0.02375
     w(1339) c_e_flow(354)_ -0.02375
     w(1339) c_u_surrogate(0)_ -38864.230549516345
     w(1339) c_u_surrogate(1)_ -842.84921112691313
     w(1339) c_u_surrogate(2)_ -486.50570386877808
     w(1339) c_u_surrogate(3)_ -20244.394604759906
     w(1340) c_e_flow(315)_ -0.87875000000000003
     w(1340) c_e_flow(334)_ -0.02375
     w(1340) c_e_flow(335)_ 1
     w(1340) c_e_flow(336)_ -0.02375
     w(1340) c_e_flow(355)_ -0.02375
     w(1340) c_u_surrogate(0)_ -33629.788997199874
     w(1340) c_u_surrogate(1)_ -812.19124212840529
     w(1340) c_u_surrogate(2)_ -607.07142616832766
     w(1340) c_u_surrogate(3)_ -40739.192564736659
     w(1341) c_e_flow(315)_ -0.02375
     w(1341) c_e_flow(334)_ -0.02375
     w(1341) c_e_flow(335)_ 1
     w(1341) c_e_flow(336)_ -0.87875000000000003
     w(1341) c_e_flow(355)_ -0.02375
     w(1341) c_u_surrogate(0)_ -47559.703699585545
     w(1341) c_u_surrogate(1)_ -574.30593492932053
     w(1341) c_u_surrogate(2)_ -607.07142616832766
     w(1341) c_u_surrogate(3)_ -40739.192564736659
     w(1342) c_e_flow(315)_ -0.02375
     w(1342) c_e_flow(334)_ -0.02375
     w(1342) c_e_flow(335)_ 1
     w(1342) c_e_flow(336)_ -0.02375
     w(1342) c_e_flow(355)_ -0.87875000000000003
     w(1342) c_u_surrogate(0)_ -47559.703699585545
     w(1342) c_u_surrogate(1)_ -812.19124212840529
     w(1342) c_u_surrogate(2)_ -429.26432210821304
     w(1342) c_u_surrogate(3)_ -40739.192564736659
     w(1343) c_e_flow(315)_ -0.02375
     w(1343) c_e_flow(334)_ -0.87875000000000003
     w(1343) c_e_flow(335)_ 1
     w(1343) c_e_flow(336)_ -0.02375
     w(1343) c_e_flow(355)_ -0.02375
     w(1343) c_u_surrogate(0)_ -47559.703699585545
     w(1343) c_u_surrogate(1)_ -812.19124212840529
     w(1343) c_u_surrogate(2)_ -607.07142616832766
     w(1343) c_u_surrogate(3)_ -28806.959322589864
     w(1344) c_e_flow(316)_ -0.87875000000000003
     w(1344) c_e_flow(335)_ -0.02375
     w(1344) c_e_flow(336)_ 1
     w(1344) c_e_flow(337)_ -0.02375
     w(1344) c_e_flow(356)_ -0.02375
     w(1344) c_u_surrogate(0)_ -41073.050229026398
     w(1344) c_u_surrogate(1)_ -756.42470447983226
     w(1344) c_u_surrogate(2)_ -756.42470447983305
     w(1344) c_u_surrogate(3)_ -58086.06468192039
     w(1345) c_e_flow(316)_ -0.02375
     w(1345) c_e_flow(335)_ -0.02375
     w(1345) c_e_flow(336)_ 1
     w(1345) c_e_flow(337)_ -0.87875000000000003
     w(1345) c_e_flow(356)_ -0.02375
     w(1345) c_u_surrogate(0)_ -58086.064681920478
     w(1345) c_u_surrogate(1)_ -534.87303799471965
     w(1345) c_u_surrogate(2)_ -756.42470447983305
     w(1345) c_u_surrogate(3)_ -58086.06468192039
     w(1346) c_e_flow(316)_ -0.02375
     w(1346) c_e_flow(335)_ -0.02375
     w(1346) c_e_flow(336)_ 1
     w(1346) c_e_flow(337)_ -0.02375
     w(1346) c_e_flow(356)_ -0.87875000000000003
     w(1346) c_u_surrogate(0)_ -58086.064681920478
     w(1346) c_u_surrogate(1)_ -756.42470447983226
     w(1346) c_u_surrogate(2)_ -534.87303799472022
     w(1346) c_u_surrogate(3)_ -58086.06468192039
     w(1347) c_e_flow(316)_ -0.02375
     w(1347) c_e_flow(335)_ -0.87875000000000003
     w(1347) c_e_flow(336)_ 1
     w(1347) c_e_flow(337)_ -0.02375
     w(1347) c_e_flow(356)_ -0.02375
     w(1347) c_u_surrogate(0)_ -58086.064681920478
     w(1347) c_u_surrogate(1)_ -756.42470447983226
     w(1347) c_u_surrogate(2)_ -756.42470447983305
     w(1347) c_u_surrogate(3)_ -41073.050229026325
     w(1348) c_e_flow(317)_ -0.87875000000000003
     w(1348) c_e_flow(336)_ -0.02375
     w(1348) c_e_flow(337)_ 1
     w(1348) c_e_flow(338)_ -0.02375
     w(1348) c_e_flow(357)_ -0.02375
     w(1348) c_u_surrogate(0)_ -49561.641262180376
     w(1348) c_u_surrogate(1)_ -664.94867719916044
     w(1348) c_u_surrogate(2)_ -931.69353375707203
     w(1348) c_u_surrogate(3)_ -82836.341327892937
     w(1349) c_e_flow(317)_ -0.02375
     w(1349) c_e_flow(336)_ -0.02375
     w(1349) c_e_flow(337)_ 1
     w(1349) c_e_flow(338)_ -0.87875000000000003
     w(1349) c_e_flow(357)_ -0.02375
     w(1349) c_u_surrogate(0)_ -70090.745246445484
     w(1349) c_u_surrogate(1)_ -470.18971878855098
     w(1349) c_u_surrogate(2)_ -931.69353375707203
     w(1349) c_u_surrogate(3)_ -82836.341327892937
     w(1350) c_e_flow(317)_ -0.02375
     w(1350) c_e_flow(336)_ -0.02375
     w(1350) c_e_flow(337)_ 1
     w(1350) c_e_flow(338)_ -0.02375
     w(1350) c_e_flow(357)_ -0.87875000000000003
     w(1350) c_u_surrogate(0)_ -70090.745246445484
     w(1350) c_u_surrogate(1)_ -664.94867719916044
     w(1350) c_u_surrogate(2)_ -658.80681570728314
     w(1350) c_u_surrogate(3)_ -82836.341327892937
     w(1351) c_e_flow(317)_ -0.02375
     w(1351) c_e_flow(336)_ -0.87875000000000003
     w(1351) c_e_flow(337)_ 1
     w(1351) c_e_flow(338)_ -0.02375
     w(1351) c_e_flow(357)_ -0.02375
     w(1351) c_u_surrogate(0)_ -70090.745246445484
     w(1351) c_u_surrogate(1)_ -664.94867719916044
     w(1351) c_u_surrogate(2)_ -931.69353375707203
     w(1351) c_u_surrogate(3)_ -58574.138681636556
     w(1352) c_e_flow(318)_ -0.87875000000000003
     w(1352) c_e_flow(337)_ -0.02375
     w(1352) c_e_flow(338)_ 1
     w(1352) c_e_flow(339)_ -0.02375
     w(1352) c_e_flow(358)_ -0.02375
     w(1352) c_u_surrogate(0)_ -57917.23180231126
     w(1352) c_u_surrogate(1)_ -543.46008364394913
     w(1352) c_u_surrogate(2)_ -1110.2276531376597
     w(1352) c_u_surrogate(3)_ -117714.76995924165
     w(1353) c_e_flow(318)_ -0.02375
     w(1353) c_e_flow(337)_ -0.02375
     w(1353) c_e_flow(338)_ 1
     w(1353) c_e_flow(339)_ -0.87875000000000003
     w(1353) c_e_flow(358)_ -0.02375
     w(1353) c_u_surrogate(0)_ -81907.334709934919
     w(1353) c_u_surrogate(1)_ -384.28431044884479
     w(1353) c_u_surrogate(2)_ -1110.2276531376597
     w(1353) c_u_surrogate(3)_ -117714.76995924165
     w(1354) c_e_flow(318)_ -0.02375
     w(1354) c_e_flow(337)_ -0.02375
     w(1354) c_e_flow(338)_ 1
     w(1354) c_e_flow(339)_ -0.02375
     w(1354) c_e_flow(358)_ -0.87875000000000003
     w(1354) c_u_surrogate(0)_ -81907.334709934919
     w(1354) c_u_surrogate(1)_ -543.46008364394913
     w(1354) c_u_surrogate(2)_ -785.04950219446528
     w(1354) c_u_surrogate(3)_ -117714.76995924165
     w(1355) c_e_flow(318)_ -0.02375
     w(1355) c_e_flow(337)_ -0.87875000000000003
     w(1355) c_e_flow(338)_ 1
     w(1355) c_e_flow(339)_ -0.02375
     w(1355) c_e_flow(358)_ -0.02375
     w(1355) c_u_surrogate(0)_ -81907.334709934919
     w(1355) c_u_surrogate(1)_ -543.46008364394913
     w(1355) c_u_surrogate(2)_ -1110.2276531376597
     w(1355) c_u_surrogate(3)_ -83236.912083994263
     w(1356) c_e_flow(319)_ -0.87875000000000003
     w(1356) c_e_flow(338)_ -0.02375
     w(1356) c_e_flow(339)_ 0.97624999999999995
     w(1356) c_e_flow(359)_ -0.02375
     w(1356) c_u_surrogate(0)_ -63516.36866666995
     w(1356) c_u_surrogate(1)_ -415.32540133989534
     w(1356) c_u_surrogate(2)_ -1233.8162758321309
     w(1356) c_u_surrogate(3)_ -165425.99050801617
     w(1357) c_e_flow(319)_ -0.02375
     w(1357) c_e_flow(338)_ -0.02375
     w(1357) c_e_flow(339)_ 0.12124999999999997
     w(1357) c_e_flow(359)_ -0.02375
     w(1357) c_u_surrogate(0)_ -89825.710001094136
     w(1357) c_u_surrogate(1)_ -293.6794076864644
     w(1357) c_u_surrogate(2)_ -1233.8162758321309
     w(1357) c_u_surrogate(3)_ -165425.99050801617
     w(1358) c_e_flow(319)_ -0.02375
     w(1358) c_e_flow(338)_ -0.02375
     w(1358) c_e_flow(339)_ 0.97624999999999995
     w(1358) c_e_flow(359)_ -0.87875000000000003
     w(1358) c_u_surrogate(0)_ -89825.710001094136
     w(1358) c_u_surrogate(1)_ -415.32540133989534
     w(1358) c_u_surrogate(2)_ -872.43985537923163
     w(1358) c_u_surrogate(3)_ -165425.99050801617
     w(1359) c_e_flow(319)_ -0.02375
     w(1359) c_e_flow(338)_ -0.87875000000000003
     w(1359) c_e_flow(339)_ 0.97624999999999995
     w(1359) c_e_flow(359)_ -0.02375
     w(1359) c_u_surrogate(0)_ -89825.710001094136
     w(1359) c_u_surrogate(1)_ -415.32540133989534
     w(1359) c_u_surrogate(2)_ -1233.8162758321309
     w(1359) c_u_surrogate(3)_ -116973.83967271967
     w(1360) c_e_flow(320)_ -0.87875000000000003
     w(1360) c_e_flow(340)_ 0.97624999999999995
     w(1360) c_e_flow(341)_ -0.02375
     w(1360) c_e_flow(360)_ -0.02375
     w(1360) c_u_surrogate(0)_ -6958.5431476015328
     w(1360) c_u_surrogate(1)_ -4392.7027293884057
     w(1360) c_u_surrogate(2)_ -69.579510791546099
     w(1360) c_u_surrogate(3)_ -354.72409324031844
     w(1361) c_e_flow(320)_ -0.02375
     w(1361) c_e_flow(340)_ 0.97624999999999995
     w(1361) c_e_flow(341)_ -0.87875000000000003
     w(1361) c_e_flow(360)_ -0.02375
     w(1361) c_u_surrogate(0)_ -9840.8660936964534
     w(1361) c_u_surrogate(1)_ -3106.109887687197
     w(1361) c_u_surrogate(2)_ -69.579510791546099
     w(1361) c_u_surrogate(3)_ -354.72409324031844
     w(1362) c_e_flow(320)_ -0.02375
     w(1362) c_e_flow(340)_ 0.97624999999999995
     w(1362) c_e_flow(341)_ -0.02375
     w(1362) c_e_flow(360)_ -0.87875000000000003
     w(1362) c_u_surrogate(0)_ -9840.8660936964534
     w(1362) c_u_surrogate(1)_ -4392.7027293884057
     w(1362) c_u_surrogate(2)_ -49.200143912344807
     w(1362) c_u_surrogate(3)_ -354.72409324031844
     w(1363) c_e_flow(320)_ -0.02375
     w(1363) c_e_flow(340)_ 0.12124999999999997
     w(1363) c_e_flow(341)_ -0.02375
     w(1363) c_e_flow(360)_ -0.02375
     w(1363) c_u_surrogate(0)_ -9840.8660936964534
     w(1363) c_u_surrogate(1)_ -4392.7027293884057
     w(1363) c_u_surrogate(2)_ -69.579510791546099
     w(1363) c_u_surrogate(3)_ -250.82781178047838
     w(1364) c_e_flow(321)_ -0.87875000000000003
     w(1364) c_e_flow(340)_ -0.02375
     w(1364) c_e_flow(341)_ 1
     w(1364) c_e_flow(342)_ -0.02375
     w(1364) c_e_flow(361)_ -0.02375
     w(1364) c_u_surrogate(0)_ -7106.2186089404313
     w(1364) c_u_surrogate(1)_ -3424.5429501748163
     w(1364) c_u_surrogate(2)_ -71.177729411063268
     w(1364) c_u_surrogate(3)_ -486.31721632140221
     w(1365) c_e_flow(321)_ -0.02375
     w(1365) c_e_flow(340)_ -0.02375
     w(1365) c_e_flow(341)_ 1
     w(1365) c_e_flow(342)_ -0.87875000000000003
     w(1365) c_e_flow(361)_ -0.02375
     w(1365) c_u_surrogate(0)_ -10049.710733951626
     w(1365) c_u_surrogate(1)_ -2421.5175425331977
     w(1365) c_u_surrogate(2)_ -71.177729411063268
     w(1365) c_u_surrogate(3)_ -486.31721632140221
     w(1366) c_e_flow(321)_ -0.02375
     w(1366) c_e_flow(340)_ -0.02375
     w(1366) c_e_flow(341)_ 1
     w(1366) c_e_flow(342)_ -0.02375
     w(1366) c_e_flow(361)_ -0.87875000000000003
     w(1366) c_u_surrogate(0)_ -10049.710733951626
     w(1366) c_u_surrogate(1)_ -3424.5429501748163
     w(1366) c_u_surrogate(2)_ -50.330255136024007
     w(1366) c_u_surrogate(3)_ -486.31721632140221
     w(1367) c_e_flow(321)_ -0.02375
     w(1367) c_e_flow(340)_ -0.87875000000000003
     w(1367) c_e_flow(341)_ 1
     w(1367) c_e_flow(342)_ -0.02375
     w(1367) c_e_flow(361)_ -0.02375
     w(1367) c_u_surrogate(0)_ -10049.710733951626
     w(1367) c_u_surrogate(1)_ -3424.5429501748163
     w(1367) c_u_surrogate(2)_ -71.177729411063268
     w(1367) c_u_surrogate(3)_ -343.87820146862867
     w(1368) c_e_flow(322)_ -0.87875000000000003
     w(1368) c_e_flow(341)_ -0.02375
     w(1368) c_e_flow(342)_ 1
     w(1368) c_e_flow(343)_ -0.02375
     w(1368) c_e_flow(362)_ -0.02375
     w(1368) c_u_surrogate(0)_ -7407.8190099836584
     w(1368) c_u_surrogate(1)_ -2787.8524330482778
     w(1368) c_u_surrogate(2)_ -74.446939062935627
     w(1368) c_u_surrogate(3)_ -667.16286992492508
     w(1369) c_e_flow(322)_ -0.02375
     w(1369) c_e_flow(341)_ -0.02375
     w(1369) c_e_flow(342)_ 1
     w(1369) c_e_flow(343)_ -0.87875000000000003
     w(1369) c_e_flow(362)_ -0.02375
     w(1369) c_u_surrogate(0)_ -10476.238111524124
     w(1369) c_u_surrogate(1)_ -1971.3093603558527
     w(1369) c_u_surrogate(2)_ -74.446939062935627
     w(1369) c_u_surrogate(3)_ -667.16286992492508
     w(1370) c_e_flow(322)_ -0.02375
     w(1370) c_e_flow(341)_ -0.02375
     w(1370) c_e_flow(342)_ 1
     w(1370) c_e_flow(343)_ -0.02375
     w(1370) c_e_flow(362)_ -0.87875000000000003
     w(1370) c_u_surrogate(0)_ -10476.238111524124
     w(1370) c_u_surrogate(1)_ -2787.8524330482778
     w(1370) c_u_surrogate(2)_ -52.641935449983457
     w(1370) c_u_surrogate(3)_ -667.16286992492508
     w(1371) c_e_flow(322)_ -0.02375
     w(1371) c_e_flow(341)_ -0.87875000000000003
     w(1371) c_e_flow(342)_ 1
     w(1371) c_e_flow(343)_ -0.02375
     w(1371) c_e_flow(362)_ -0.02375
     w(1371) c_u_surrogate(0)_ -10476.238111524124
     w(1371) c_u_surrogate(1)_ -2787.8524330482778
     w(1371) c_u_surrogate(2)_ -74.446939062935627
     w(1371) c_u_surrogate(3)_ -471.75538947979311
     w(1372) c_e_flow(323)_ -0.87875000000000003
     w(1372) c_e_flow(342)_ -0.02375
     w(1372) c_e_flow(343)_ 1
     w(1372) c_e_flow(344)_ -0.02375
     w(1372) c_e_flow(363)_ -0.02375
     w(1372) c_u_surrogate(0)_ -7876.2667441685971
     w(1372) c_u_surrogate(1)_ -2344.3039994302612
     w(1372) c_u_surrogate(2)_ -79.537903305318963
     w(1372) c_u_surrogate(3)_ -916.13163439148002
     w(1373) c_e_flow(323)_ -0.02375
     w(1373) c_e_flow(342)_ -0.02375
     w(1373) c_e_flow(343)_ 1
     w(1373) c_e_flow(344)_ -0.87875000000000003
     w(1373) c_e_flow(363)_ -0.02375
     w(1373) c_u_surrogate(0)_ -11138.72325047141
     w(1373) c_u_surrogate(1)_ -1657.6732551598823
     w(1373) c_u_surrogate(2)_ -79.537903305318963
     w(1373) c_u_surrogate(3)_ -916.13163439148002
     w(1374) c_e_flow(323)_ -0.02375
     w(1374) c_e_flow(342)_ -0.02375
     w(1374) c_e_flow(343)_ 1
     w(1374) c_e_flow(344)_ -0.02375
     w(1374) c_e_flow(363)_ -0.87875000000000003
     w(1374) c_u_surrogate(0)_ -11138.72325047141
     w(1374) c_u_surrogate(1)_ -2344.3039994302612
     w(1374) c_u_surrogate(2)_ -56.241790788550944
     w(1374) c_u_surrogate(3)_ -916.13163439148002
     w(1375) c_e_flow(323)_ -0.02375
     w(1375) c_e_flow(342)_ -0.87875000000000003
     w(1375) c_e_flow(343)_ 1
     w(1375) c_e_flow(344)_ -0.02375
     w(1375) c_e_flow(363)_ -0.02375
     w(1375) c_u_surrogate(0)_ -11138.72325047141
     w(1375) c_u_surrogate(1)_ -2344.3039994302612
     w(1375) c_u_surrogate(2)_ -79.537903305318963
     w(1375) c_u_surrogate(3)_ -647.8028911377304
     w(1376) c_e_flow(324)_ -0.87875000000000003
     w(1376) c_e_flow(343)_ -0.02375
     w(1376) c_e_flow(344)_ 1
     w(1376) c_e_flow(345)_ -0.02375
     w(1376) c_e_flow(364)_ -0.02375
     w(1376) c_u_surrogate(0)_ -8531.9917021167403
     w(1376) c_u_surrogate(1)_ -2023.6205511265871
     w(1376) c_u_surrogate(2)_ -86.689622039948233
     w(1376) c_u_surrogate(3)_ -1259.6353807012235
     w(1377) c_e_flow(324)_ -0.02375
     w(1377) c_e_flow(343)_ -0.02375
     w(1377) c_e_flow(344)_ 1
     w(1377) c_e_flow(345)_ -0.87875000000000003
     w(1377) c_e_flow(364)_ -0.02375
     w(1377) c_u_surrogate(0)_ -12066.058379188202
     w(1377) c_u_surrogate(1)_ -1430.9158142500683
     w(1377) c_u_surrogate(2)_ -86.689622039948233
     w(1377) c_u_surrogate(3)_ -1259.6353807012235
     w(1378) c_e_flow(324)_ -0.02375
     w(1378) c_e_flow(343)_ -0.02375
     w(1378) c_e_flow(344)_ 1
     w(1378) c_e_flow(345)_ -0.02375
     w(1378) c_e_flow(364)_ -0.87875000000000003
     w(1378) c_u_surrogate(0)_ -12066.058379188202
     w(1378) c_u_surrogate(1)_ -2023.6205511265871
     w(1378) c_u_surrogate(2)_ -61.298819602946189
     w(1378) c_u_surrogate(3)_ -1259.6353807012235
     w(1379) c_e_flow(324)_ -0.02375
     w(1379) c_e_flow(343)_ -0.87875000000000003
     w(1379) c_e_flow(344)_ 1
     w(1379) c_e_flow(345)_ -0.02375
     w(1379) c_e_flow(364)_ -0.02375
     w(1379) c_u_surrogate(0)_ -12066.058379188202
     w(1379) c_u_surrogate(1)_ -2023.6205511265871
     w(1379) c_u_surrogate(2)_ -86.689622039948233
     w(1379) c_u_surrogate(3)_ -890.6967195163337
     w(1380) c_e_flow(325)_ -0.87875000000000003
     w(1380) c_e_flow(344)_ -0.02375
     w(1380) c_e_flow(345)_ 1
     w(1380) c_e_flow(346)_ -0.02375
     w(1380) c_e_flow(365)_ -0.02375
     w(1380) c_u_surrogate(0)_ -9404.1863136806405
     w(1380) c_u_surrogate(1)_ -1785.8549485848303
     w(1380) c_u_surrogate(2)_ -96.244711002130927
     w(1380) c_u_surrogate(3)_ -1734.7951281944011
     w(1381) c_e_flow(325)_ -0.02375
     w(1381) c_e_flow(344)_ -0.02375
     w(1381) c_e_flow(345)_ 1
     w(1381) c_e_flow(346)_ -0.87875000000000003
     w(1381) c_e_flow(365)_ -0.02375
     w(1381) c_u_surrogate(0)_ -13299.527827890606
     w(1381) c_u_surrogate(1)_ -1262.7901443598867
     w(1381) c_u_surrogate(2)_ -96.244711002130927
     w(1381) c_u_surrogate(3)_ -1734.7951281944011
     w(1382) c_e_flow(325)_ -0.02375
     w(1382) c_e_flow(344)_ -0.02375
     w(1382) c_e_flow(345)_ 1
     w(1382) c_e_flow(346)_ -0.02375
     w(1382) c_e_flow(365)_ -0.87875000000000003
     w(1382) c_u_surrogate(0)_ -13299.527827890606
     w(1382) c_u_surrogate(1)_ -1785.8549485848303
     w(1382) c_u_surrogate(2)_ -68.055287802946296
     w(1382) c_u_surrogate(3)_ -1734.7951281944011
     w(1383) c_e_flow(325)_ -0.02375
     w(1383) c_e_flow(344)_ -0.87875000000000003
     w(1383) c_e_flow(345)_ 1
     w(1383) c_e_flow(346)_ -0.02375
     w(1383) c_e_flow(365)_ -0.02375
     w(1383) c_u_surrogate(0)_ -13299.527827890606
     w(1383) c_u_surrogate(1)_ -1785.8549485848303
     w(1383) c_u_surrogate(2)_ -96.244711002130927
     w(1383) c_u_surrogate(3)_ -1226.685399115647
     w(1384) c_e_flow(326)_ -0.87875000000000003
     w(1384) c_e_flow(345)_ -0.02375
     w(1384) c_e_flow(346)_ 1
     w(1384) c_e_flow(347)_ -0.02375
     w(1384) c_e_flow(366)_ -0.02375
     w(1384) c_u_surrogate(0)_ -10532.534460541636
     w(1384) c_u_surrogate(1)_ -1606.5300867756036
     w(1384) c_u_surrogate(2)_ -108.67061354902238
     w(1384) c_u_surrogate(3)_ -2393.9897692183531
     w(1385) c_e_flow(326)_ -0.02375
     w(1385) c_e_flow(345)_ -0.02375
     w(1385) c_e_flow(346)_ 1
     w(1385) c_e_flow(347)_ -0.87875000000000003
     w(1385) c_e_flow(366)_ -0.02375
     w(1385) c_u_surrogate(0)_ -14895.253080259972
     w(1385) c_u_surrogate(1)_ -1135.9883185392421
     w(1385) c_u_surrogate(2)_ -108.67061354902238
     w(1385) c_u_surrogate(3)_ -2393.9897692183531
     w(1386) c_e_flow(326)_ -0.02375
     w(1386) c_e_flow(345)_ -0.02375
     w(1386) c_e_flow(346)_ 1
     w(1386) c_e_flow(347)_ -0.02375
     w(1386) c_e_flow(366)_ -0.87875000000000003
     w(1386) c_u_surrogate(0)_ -14895.253080259972
     w(1386) c_u_surrogate(1)_ -1606.5300867756036
     w(1386) c_u_surrogate(2)_ -76.841727756216429
     w(1386) c_u_surrogate(3)_ -2393.9897692183531
     w(1387) c_e_flow(326)_ -0.02375
     w(1387) c_e_flow(345)_ -0.87875000000000003
     w(1387) c_e_flow(346)_ 1
     w(1387) c_e_flow(347)_ -0.02375
     w(1387) c_e_flow(366)_ -0.02375
     w(1387) c_u_surrogate(0)_ -14895.253080259972
     w(1387) c_u_surrogate(1)_ -1606.5300867756036
     w(1387) c_u_surrogate(2)_ -108.67061354902238
     w(1387) c_u_surrogate(3)_ -1692.8063999055155
     w(1388) c_e_flow(327)_ -0.87875000000000003
     w(1388) c_e_flow(346)_ -0.02375
     w(1388) c_e_flow(347)_ 1
     w(1388) c_e_flow(348)_ -0.02375
     w(1388) c_e_flow(367)_ -0.02375
     w(1388) c_u_surrogate(0)_ -11969.513161282306
     w(1388) c_u_surrogate(1)_ -1469.8141571797439
     w(1388) c_u_surrogate(2)_ -124.58792698608728
     w(1388) c_u_surrogate(3)_ -3311.4009363604623
     w(1389) c_e_flow(327)_ -0.02375
     w(1389) c_e_flow(346)_ -0.02375
     w(1389) c_e_flow(347)_ 1
     w(1389) c_e_flow(348)_ -0.87875000000000003
     w(1389) c_e_flow(367)_ -0.02375
     w(1389) c_u_surrogate(0)_ -16927.447847688698
     w(1389) c_u_surrogate(1)_ -1039.3155576257871
     w(1389) c_u_surrogate(2)_ -124.58792698608728
     w(1389) c_u_surrogate(3)_ -3311.4009363604623
     w(1390) c_e_flow(327)_ -0.02375
     w(1390) c_e_flow(346)_ -0.02375
     w(1390) c_e_flow(347)_ 1
     w(1390) c_e_flow(348)_ -0.02375
     w(1390) c_e_flow(367)_ -0.87875000000000003
     w(1390) c_u_surrogate(0)_ -16927.447847688698
     w(1390) c_u_surrogate(1)_ -1469.8141571797439
     w(1390) c_u_surrogate(2)_ -88.096968025836773
     w(1390) c_u_surrogate(3)_ -3311.4009363604623
     w(1391) c_e_flow(327)_ -0.02375
     w(1391) c_e_flow(346)_ -0.87875000000000003
     w(1391) c_e_flow(347)_ 1
     w(1391) c_e_flow(348)_ -0.02375
     w(1391) c_e_flow(367)_ -0.02375
     w(1391) c_u_surrogate(0)_ -16927.447847688698
     w(1391) c_u_surrogate(1)_ -1469.8141571797439
     w(1391) c_u_surrogate(2)_ -124.58792698608728
     w(1391) c_u_surrogate(3)_ -2341.5140573279659
     w(1392) c_e_flow(328)_ -0.87875000000000003
     w(1392) c_e_flow(347)_ -0.02375
     w(1392) c_e_flow(348)_ 1
     w(1392) c_e_flow(349)_ -0.02375
     w(1392) c_e_flow(368)_ -0.02375
     w(1392) c_u_surrogate(0)_ -13783.403533718929
     w(1392) c_u_surrogate(1)_ -1365.0188832659517
     w(1392) c_u_surrogate(2)_ -144.80761079369938
     w(1392) c_u_surrogate(3)_ -4592.4493723718115
     w(1393) c_e_flow(328)_ -0.02375
     w(1393) c_e_flow(347)_ -0.02375
     w(1393) c_e_flow(348)_ 1
     w(1393) c_e_flow(349)_ -0.87875000000000003
     w(1393) c_e_flow(368)_ -0.02375
     w(1393) c_u_surrogate(0)_ -19492.676213046554
     w(1393) c_u_surrogate(1)_ -965.21410880504288
     w(1393) c_u_surrogate(2)_ -144.80761079369938
     w(1393) c_u_surrogate(3)_ -4592.4493723718115
     w(1394) c_e_flow(328)_ -0.02375
     w(1394) c_e_flow(347)_ -0.02375
     w(1394) c_e_flow(348)_ 1
     w(1394) c_e_flow(349)_ -0.02375
     w(1394) c_e_flow(368)_ -0.87875000000000003
     w(1394) c_u_surrogate(0)_ -19492.676213046554
     w(1394) c_u_surrogate(1)_ -1365.0188832659517
     w(1394) c_u_surrogate(2)_ -102.39444355964713
     w(1394) c_u_surrogate(3)_ -4592.4493723718115
     w(1395) c_e_flow(328)_ -0.02375
     w(1395) c_e_flow(347)_ -0.87875000000000003
     w(1395) c_e_flow(348)_ 1
     w(1395) c_e_flow(349)_ -0.02375
     w(1395) c_e_flow(368)_ -0.02375
     w(1395) c_u_surrogate(0)_ -19492.676213046554
     w(1395) c_u_surrogate(1)_ -1365.0188832659517
     w(1395) c_u_surrogate(2)_ -144.80761079369938
     w(1395) c_u_surrogate(3)_ -3247.3520934600119
     w(1396) c_e_flow(329)_ -0.87875000000000003
     w(1396) c_e_flow(348)_ -0.02375
     w(1396) c_e_flow(349)_ 1
     w(1396) c_e_flow(350)_ -0.02375
     w(1396) c_e_flow(369)_ -0.02375
     w(1396) c_u_surrogate(0)_ -16062.171694732531
     w(1396) c_u_surrogate(1)_ -1284.6288745052843
     w(1396) c_u_surrogate(2)_ -170.37920758769667
     w(1396) c_u_surrogate(3)_ -6387.4267519842651
     w(1397) c_e_flow(329)_ -0.02375
     w(1397) c_e_flow(348)_ -0.02375
     w(1397) c_e_flow(349)_ 1
     w(1397) c_e_flow(350)_ -0.87875000000000003
     w(1397) c_e_flow(369)_ -0.02375
     w(1397) c_u_surrogate(0)_ -22715.341051855987
     w(1397) c_u_surrogate(1)_ -908.36978847072896
     w(1397) c_u_surrogate(2)_ -170.37920758769667
     w(1397) c_u_surrogate(3)_ -6387.4267519842651
     w(1398) c_e_flow(329)_ -0.02375
     w(1398) c_e_flow(348)_ -0.02375
     w(1398) c_e_flow(349)_ 1
     w(1398) c_e_flow(350)_ -0.02375
     w(1398) c_e_flow(369)_ -0.87875000000000003
     w(1398) c_u_surrogate(0)_ -22715.341051855987
     w(1398) c_u_surrogate(1)_ -1284.6288745052843
     w(1398) c_u_surrogate(2)_ -120.47629305845078
     w(1398) c_u_surrogate(3)_ -6387.4267519842651
     w(1399) c_e_flow(329)_ -0.02375
     w(1399) c_e_flow(348)_ -0.87875000000000003
     w(1399) c_e_flow(349)_ 1
     w(1399) c_e_flow(350)_ -0.02375
     w(1399) c_e_flow(369)_ -0.02375
     w(1399) c_u_surrogate(0)_ -22715.341051855987
     w(1399) c_u_surrogate(1)_ -1284.6288745052843
     w(1399) c_u_surrogate(2)_ -170.37920758769667
     w(1399) c_u_surrogate(3)_ -4516.592770660438
     w(1400) c_e_flow(330)_ -0.87875000000000003
     w(1400) c_e_flow(349)_ -0.02375
     w(1400) c_e_flow(350)_ 1
     w(1400) c_e_flow(351)_ -0.02375
     w(1400) c_e_flow(370)_ -0.02375
     w(1400) c_u_surrogate(0)_ -18918.36814554306
     w(1400) c_u_surrogate(1)_ -1223.0706435286929
     w(1400) c_u_surrogate(2)_ -202.65224740323316
     w(1400) c_u_surrogate(3)_ -8911.2192964340265
     w(1401) c_e_flow(330)_ -0.02375
     w(1401) c_e_flow(349)_ -0.02375
     w(1401) c_e_flow(350)_ 1
     w(1401) c_e_flow(351)_ -0.87875000000000003
     w(1401) c_e_flow(370)_ -0.02375
     w(1401) c_u_surrogate(0)_ -26754.612809394137
     w(1401) c_u_surrogate(1)_ -864.84154590933326
     w(1401) c_u_surrogate(2)_ -202.65224740323316
     w(1401) c_u_surrogate(3)_ -8911.2192964340265
     w(1402) c_e_flow(330)_ -0.02375
     w(1402) c_e_flow(349)_ -0.02375
     w(1402) c_e_flow(350)_ 1
     w(1402) c_e_flow(351)_ -0.02375
     w(1402) c_e_flow(370)_ -0.87875000000000003
     w(1402) c_u_surrogate(0)_ -26754.612809394137
     w(1402) c_u_surrogate(1)_ -1223.0706435286929
     w(1402) c_u_surrogate(2)_ -143.2967783615201
     w(1402) c_u_surrogate(3)_ -8911.2192964340265
     w(1403) c_e_flow(330)_ -0.02375
     w(1403) c_e_flow(349)_ -0.87875000000000003
     w(1403) c_e_flow(350)_ 1
     w(1403) c_e_flow(351)_ -0.02375
     w(1403) c_e_flow(370)_ -0.02375
     w(1403) c_u_surrogate(0)_ -26754.612809394137
     w(1403) c_u_surrogate(1)_ -1223.0706435286929
     w(1403) c_u_surrogate(2)_ -202.65224740323316
     w(1403) c_u_surrogate(3)_ -6301.1835931489159
     w(1404) c_e_flow(331)_ -0.87875000000000003
     w(1404) c_e_flow(350)_ -0.02375
     w(1404) c_e_flow(351)_ 1
     w(1404) c_e_flow(352)_ -0.02375
     w(1404) c_e_flow(371)_ -0.02375
     w(1404) c_u_surrogate(0)_ -22495.062822525389
     w(1404) c_u_surrogate(1)_ -1175.8012599871213
     w(1404) c_u_surrogate(2)_ -243.35188213061298
     w(1404) c_u_surrogate(3)_ -12471.86601482211
     w(1405) c_e_flow(331)_ -0.02375
     w(1405) c_e_flow(350)_ -0.02375
     w(1405) c_e_flow(351)_ 1
     w(1405) c_e_flow(352)_ -0.87875000000000003
     w(1405) c_e_flow(371)_ -0.02375
     w(1405) c_u_surrogate(0)_ -31812.822930050199
     w(1405) c_u_surrogate(1)_ -831.41704426458011
     w(1405) c_u_surrogate(2)_ -243.35188213061298
     w(1405) c_u_surrogate(3)_ -12471.86601482211
     w(1406) c_e_flow(331)_ -0.02375
     w(1406) c_e_flow(350)_ -0.02375
     w(1406) c_e_flow(351)_ 1
     w(1406) c_e_flow(352)_ -0.02375
     w(1406) c_e_flow(371)_ -0.87875000000000003
     w(1406) c_u_surrogate(0)_ -31812.822930050199
     w(1406) c_u_surrogate(1)_ -1175.8012599871213
     w(1406) c_u_surrogate(2)_ -172.07576606906585
     w(1406) c_u_surrogate(3)_ -12471.86601482211
     w(1407) c_e_flow(331)_ -0.02375
     w(1407) c_e_flow(350)_ -0.87875000000000003
     w(1407) c_e_flow(351)_ 1
     w(1407) c_e_flow(352)_ -0.02375
     w(1407) c_e_flow(371)_ -0.02375
     w(1407) c_u_surrogate(0)_ -31812.822930050199
     w(1407) c_u_surrogate(1)_ -1175.8012599871213
     w(1407) c_u_surrogate(2)_ -243.35188213061298
     w(1407) c_u_surrogate(3)_ -8818.9410331307572
     w(1408) c_e_flow(332)_ -0.87875000000000003
     w(1408) c_e_flow(351)_ -0.02375
     w(1408) c_e_flow(352)_ 1
     w(1408) c_e_flow(353)_ -0.02375
     w(1408) c_e_flow(372)_ -0.02375
     w(1408) c_u_surrogate(0)_ -26972.319188804158
     w(1408) c_u_surrogate(1)_ -1138.416170781217
     w(1408) c_u_surrogate(2)_ -294.66471581230752
     w(1408) c_u_surrogate(3)_ -17511.862769383337
     w(1409) c_e_flow(332)_ -0.02375
     w(1409) c_e_flow(351)_ -0.02375
     w(1409) c_e_flow(352)_ 1
     w(1409) c_e_flow(353)_ -0.87875000000000003
     w(1409) c_e_flow(372)_ -0.02375
     w(1409) c_u_surrogate(0)_ -38144.619605462911
     w(1409) c_u_surrogate(1)_ -804.98179417182132
     w(1409) c_u_surrogate(2)_ -294.66471581230752
     w(1409) c_u_surrogate(3)_ -17511.862769383337
     w(1410) c_e_flow(332)_ -0.02375
     w(1410) c_e_flow(351)_ -0.02375
     w(1410) c_e_flow(352)_ 1
     w(1410) c_e_flow(353)_ -0.02375
     w(1410) c_e_flow(372)_ -0.87875000000000003
     w(1410) c_u_surrogate(0)_ -38144.619605462911
     w(1410) c_u_surrogate(1)_ -1138.416170781217
     w(1410) c_u_surrogate(2)_ -208.35941872728958
     w(1410) c_u_surrogate(3)_ -17511.862769383337
     w(1411) c_e_flow(332)_ -0.02375
     w(1411) c_e_flow(351)_ -0.87875000000000003
     w(1411) c_e_flow(352)_ 1
     w(1411) c_e_flow(353)_ -0.02375
     w(1411) c_e_flow(372)_ -0.02375
     w(1411) c_u_surrogate(0)_ -38144.619605462911
     w(1411) c_u_surrogate(1)_ -1138.416170781217
     w(1411) c_u_surrogate(2)_ -294.66471581230752
     w(1411) c_u_surrogate(3)_ -12382.756915439191
     w(1412) c_e_flow(333)_ -0.87875000000000003
     w(1412) c_e_flow(352)_ -0.02375
     w(1412) c_e_flow(353)_ 1
     w(1412) c_e_flow(354)_ -0.02375
     w(1412) c_e_flow(373)_ -0.02375
     w(1412) c_u_surrogate(0)_ -32572.013043042556
     w(1412) c_u_surrogate(1)_ -1105.4832132194501
     w(1412) c_u_surrogate(2)_ -359.31290939741262
     w(1412) c_u_surrogate(3)_ -24667.5989973164
     w(1413) c_e_flow(333)_ -0.02375
     w(1413) c_e_flow(352)_ -0.02375
     w(1413) c_e_flow(353)_ 1
     w(1413) c_e_flow(354)_ -0.87875000000000003
     w(1413) c_e_flow(373)_ -0.02375
     w(1413) c_u_surrogate(0)_ -46063.782599264123
     w(1413) c_u_surrogate(1)_ -781.6946765553671
     w(1413) c_u_surrogate(2)_ -359.31290939741262
     w(1413) c_u_surrogate(3)_ -24667.5989973164
     w(1414) c_e_flow(333)_ -0.02375
     w(1414) c_e_flow(352)_ -0.02375
     w(1414) c_e_flow(353)_ 1
     w(1414) c_e_flow(354)_ -0.02375
     w(1414) c_e_flow(373)_ -0.87875000000000003
     w(1414) c_u_surrogate(0)_ -46063.782599264123
     w(1414) c_u_surrogate(1)_ -1105.4832132194501
     w(1414) c_u_surrogate(2)_ -254.07259480277804
     w(1414) c_u_surrogate(3)_ -24667.5989973164
     w(1415) c_e_flow(333)_ -0.02375
     w(1415) c_e_flow(352)_ -0.87875000000000003
     w(1415) c_e_flow(353)_ 1
     w(1415) c_e_flow(354)_ -0.02375
     w(1415) c_e_flow(373)_ -0.02375
     w(1415) c_u_surrogate(0)_ -46063.782599264123
     w(1415) c_u_surrogate(1)_ -1105.4832132194501
     w(1415) c_u_surrogate(2)_ -359.31290939741262
     w(1415) c_u_surrogate(3)_ -17442.626526592907
     w(1416) c_e_flow(334)_ -0.87875000000000003
     w(1416) c_e_flow(353)_ -0.02375
     w(1416) c_e_flow(354)_ 1
     w(1416) c_e_flow(355)_ -0.02375
     w(1416) c_e_flow(374)_ -0.02375
     w(1416) c_u_surrogate(0)_ -39553.547691279739
     w(1416) c_u_surrogate(1)_ -1068.8813334902661
     w(1416) c_u_surrogate(2)_ -440.53662672576598
     w(1416) c_u_surrogate(3)_ -34853.713166994574
     w(1417) c_e_flow(334)_ -0.02375
     w(1417) c_e_flow(353)_ -0.02375
     w(1417) c_e_flow(354)_ 1
     w(1417) c_e_flow(355)_ -0.87875000000000003
     w(1417) c_e_flow(374)_ -0.02375
     w(1417) c_u_surrogate(0)_ -55937.163584978822
     w(1417) c_u_surrogate(1)_ -755.81323919468673
     w(1417) c_u_surrogate(2)_ -440.53662672576598
     w(1417) c_u_surrogate(3)_ -34853.713166994574
     w(1418) c_e_flow(334)_ -0.02375
     w(1418) c_e_flow(353)_ -0.02375
     w(1418) c_e_flow(354)_ 1
     w(1418) c_e_flow(355)_ -0.02375
     w(1418) c_e_flow(374)_ -0.87875000000000003
     w(1418) c_u_surrogate(0)_ -55937.163584978822
     w(1418) c_u_surrogate(1)_ -1068.8813334902661
     w(1418) c_u_surrogate(2)_ -311.50643611883595
     w(1418) c_u_surrogate(3)_ -34853.713166994574
     w(1419) c_e_flow(334)_ -0.02375
     w(1419) c_e_flow(353)_ -0.87875000000000003
     w(1419) c_e_flow(354)_ 1
     w(1419) c_e_flow(355)_ -0.02375
     w(1419) c_e_flow(374)_ -0.02375
     w(1419) c_u_surrogate(0)_ -55937.163584978822
     w(1419) c_u_surrogate(1)_ -1068.8813334902661
     w(1419) c_u_surrogate(2)_ -440.53662672576598
     w(1419) c_u_surrogate(3)_ -24645.296929912722
     w(1420) c_e_flow(335)_ -0.87875000000000003
     w(1420) c_e_flow(354)_ -0.02375
     w(1420) c_e_flow(355)_ 1
     w(1420) c_e_flow(356)_ -0.02375
     w(1420) c_e_flow(375)_ -0.02375
     w(1420) c_u_surrogate(0)_ -48177.604392454363
     w(1420) c_u_surrogate(1)_ -1016.1342763414972
     w(1420) c_u_surrogate(2)_ -541.72667707214578
     w(1420) c_u_surrogate(3)_ -49378.783494199168
     w(1421) c_e_flow(335)_ -0.02375
     w(1421) c_e_flow(354)_ -0.02375
     w(1421) c_e_flow(355)_ 1
     w(1421) c_e_flow(356)_ -0.87875000000000003
     w(1421) c_e_flow(375)_ -0.02375
     w(1421) c_u_surrogate(0)_ -68133.421534454566
     w(1421) c_u_surrogate(1)_ -718.51543739715794
     w(1421) c_u_surrogate(2)_ -541.72667707214578
     w(1421) c_u_surrogate(3)_ -49378.783494199168
     w(1422) c_e_flow(335)_ -0.02375
     w(1422) c_e_flow(354)_ -0.02375
     w(1422) c_e_flow(355)_ 1
     w(1422) c_e_flow(356)_ -0.02375
     w(1422) c_e_flow(375)_ -0.87875000000000003
     w(1422) c_u_surrogate(0)_ -68133.421534454566
     w(1422) c_u_surrogate(1)_ -1016.1342763414972
     w(1422) c_u_surrogate(2)_ -383.05860690736927
     w(1422) c_u_surrogate(3)_ -49378.783494199168
     w(1423) c_e_flow(335)_ -0.02375
     w(1423) c_e_flow(354)_ -0.87875000000000003
     w(1423) c_e_flow(355)_ 1
     w(1423) c_e_flow(356)_ -0.02375
     w(1423) c_e_flow(375)_ -0.02375
     w(1423) c_u_surrogate(0)_ -68133.421534454566
     w(1423) c_u_surrogate(1)_ -1016.1342763414972
     w(1423) c_u_surrogate(2)_ -541.72667707214578
     w(1423) c_u_surrogate(3)_ -34916.0726554906
     w(1424) c_e_flow(336)_ -0.87875000000000003
     w(1424) c_e_flow(355)_ -0.02375
     w(1424) c_e_flow(356)_ 1
     w(1424) c_e_flow(357)_ -0.02375
     w(1424) c_e_flow(376)_ -0.02375
     w(1424) c_u_surrogate(0)_ -58574.138681636665
     w(1424) c_u_surrogate(1)_ -931.6935337570709
     w(1424) c_u_surrogate(2)_ -664.94867719916147
     w(1424) c_u_surrogate(3)_ -70090.745246445367
     w(1425) c_e_flow(336)_ -0.02375
     w(1425) c_e_flow(355)_ -0.02375
     w(1425) c_e_flow(356)_ 1
     w(1425) c_e_flow(357)_ -0.87875000000000003
     w(1425) c_e_flow(376)_ -0.02375
     w(1425) c_u_surrogate(0)_ -82836.341327893082
     w(1425) c_u_surrogate(1)_ -658.80681570728234
     w(1425) c_u_surrogate(2)_ -664.94867719916147
     w(1425) c_u_surrogate(3)_ -70090.745246445367
     w(1426) c_e_flow(336)_ -0.02375
     w(1426) c_e_flow(355)_ -0.02375
     w(1426) c_e_flow(356)_ 1
     w(1426) c_e_flow(357)_ -0.02375
     w(1426) c_e_flow(376)_ -0.87875000000000003
     w(1426) c_u_surrogate(0)_ -82836.341327893082
     w(1426) c_u_surrogate(1)_ -931.6935337570709
     w(1426) c_u_surrogate(2)_ -470.18971878855166
     w(1426) c_u_surrogate(3)_ -70090.745246445367
     w(1427) c_e_flow(336)_ -0.02375
     w(1427) c_e_flow(355)_ -0.87875000000000003
     w(1427) c_e_flow(356)_ 1
     w(1427) c_e_flow(357)_ -0.02375
     w(1427) c_e_flow(376)_ -0.02375
     w(1427) c_u_surrogate(0)_ -82836.341327893082
     w(1427) c_u_surrogate(1)_ -931.6935337570709
     w(1427) c_u_surrogate(2)_ -664.94867719916147
     w(1427) c_u_surrogate(3)_ -49561.641262180288
     w(1428) c_e_flow(337)_ -0.87875000000000003
     w(1428) c_e_flow(356)_ -0.02375
     w(1428) c_e_flow(357)_ 1
     w(1428) c_e_flow(358)_ -0.02375
     w(1428) c_e_flow(377)_ -0.02375
     w(1428) c_u_surrogate(0)_ -70368.858658490644
     w(1428) c_u_surrogate(1)_ -806.50002153435605
     w(1428) c_u_surrogate(2)_ -806.50002153435719
     w(1428) c_u_surrogate(3)_ -99516.594283552695
     w(1429) c_e_flow(337)_ -0.02375
     w(1429) c_e_flow(356)_ -0.02375
     w(1429) c_e_flow(357)_ 1
     w(1429) c_e_flow(358)_ -0.87875000000000003
     w(1429) c_e_flow(377)_ -0.02375
     w(1429) c_u_surrogate(0)_ -99516.594283552869
     w(1429) c_u_surrogate(1)_ -570.28163425403977
     w(1429) c_u_surrogate(2)_ -806.50002153435719
     w(1429) c_u_surrogate(3)_ -99516.594283552695
     w(1430) c_e_flow(337)_ -0.02375
     w(1430) c_e_flow(356)_ -0.02375
     w(1430) c_e_flow(357)_ 1
     w(1430) c_e_flow(358)_ -0.02375
     w(1430) c_e_flow(377)_ -0.87875000000000003
     w(1430) c_u_surrogate(0)_ -99516.594283552869
     w(1430) c_u_surrogate(1)_ -806.50002153435605
     w(1430) c_u_surrogate(2)_ -570.28163425404057
     w(1430) c_u_surrogate(3)_ -99516.594283552695
     w(1431) c_e_flow(337)_ -0.02375
     w(1431) c_e_flow(356)_ -0.87875000000000003
     w(1431) c_e_flow(357)_ 1
     w(1431) c_e_flow(358)_ -0.02375
     w(1431) c_e_flow(377)_ -0.02375
     w(1431) c_u_surrogate(0)_ -99516.594283552869
     w(1431) c_u_surrogate(1)_ -806.50002153435605
     w(1431) c_u_surrogate(2)_ -806.50002153435719
     w(1431) c_u_surrogate(3)_ -70368.858658490513
     w(1432) c_e_flow(338)_ -0.87875000000000003
     w(1432) c_e_flow(357)_ -0.02375
     w(1432) c_e_flow(358)_ 1
     w(1432) c_e_flow(359)_ -0.02375
     w(1432) c_e_flow(378)_ -0.02375
     w(1432) c_u_surrogate(0)_ -81906.291328875639
     w(1432) c_u_surrogate(1)_ -651.75204314407415
     w(1432) c_u_surrogate(2)_ -947.03322072929791
     w(1432) c_u_surrogate(3)_ -140852.80092989901
     w(1433) c_e_flow(338)_ -0.02375
     w(1433) c_e_flow(357)_ -0.02375
     w(1433) c_e_flow(358)_ 1
     w(1433) c_e_flow(359)_ -0.87875000000000003
     w(1433) c_e_flow(378)_ -0.02375
     w(1433) c_u_surrogate(0)_ -115832.98804097777
     w(1433) c_u_surrogate(1)_ -460.85828935936206
     w(1433) c_u_surrogate(2)_ -947.03322072929791
     w(1433) c_u_surrogate(3)_ -140852.80092989901
     w(1434) c_e_flow(338)_ -0.02375
     w(1434) c_e_flow(357)_ -0.02375
     w(1434) c_e_flow(358)_ 1
     w(1434) c_e_flow(359)_ -0.02375
     w(1434) c_e_flow(378)_ -0.87875000000000003
     w(1434) c_u_surrogate(0)_ -115832.98804097777
     w(1434) c_u_surrogate(1)_ -651.75204314407415
     w(1434) c_u_surrogate(2)_ -669.65361238662297
     w(1434) c_u_surrogate(3)_ -140852.80092989901
     w(1435) c_e_flow(338)_ -0.02375
     w(1435) c_e_flow(357)_ -0.87875000000000003
     w(1435) c_e_flow(358)_ 1
     w(1435) c_e_flow(359)_ -0.02375
     w(1435) c_e_flow(378)_ -0.02375
     w(1435) c_u_surrogate(0)_ -115832.98804097777
     w(1435) c_u_surrogate(1)_ -651.75204314407415
     w(1435) c_u_surrogate(2)_ -947.03322072929791
     w(1435) c_u_surrogate(3)_ -99597.970686650428
     w(1436) c_e_flow(339)_ -0.87875000000000003
     w(1436) c_e_flow(358)_ -0.02375
     w(1436) c_e_flow(359)_ 0.97624999999999995
     w(1436) c_e_flow(379)_ -0.02375
     w(1436) c_u_surrogate(0)_ -89592.362543525611
     w(1436) c_u_surrogate(1)_ -495.56967205495084
     w(1436) c_u_surrogate(2)_ -1041.9622950607222
     w(1436) c_u_surrogate(3)_ -197387.64737467098
     w(1437) c_e_flow(339)_ -0.02375
     w(1437) c_e_flow(358)_ -0.02375
     w(1437) c_e_flow(359)_ 0.12124999999999997
     w(1437) c_e_flow(379)_ -0.02375
     w(1437) c_u_surrogate(0)_ -126702.73419410118
     w(1437) c_u_surrogate(1)_ -350.42067566044921
     w(1437) c_u_surrogate(2)_ -1041.9622950607222
     w(1437) c_u_surrogate(3)_ -197387.64737467098
     w(1438) c_e_flow(339)_ -0.02375
     w(1438) c_e_flow(358)_ -0.02375
     w(1438) c_e_flow(359)_ 0.97624999999999995
     w(1438) c_e_flow(379)_ -0.87875000000000003
     w(1438) c_u_surrogate(0)_ -126702.73419410118
     w(1438) c_u_surrogate(1)_ -495.56967205495084
     w(1438) c_u_surrogate(2)_ -736.77860457813506
     w(1438) c_u_surrogate(3)_ -197387.64737467098
     w(1439) c_e_flow(339)_ -0.02375
     w(1439) c_e_flow(358)_ -0.87875000000000003
     w(1439) c_e_flow(359)_ 0.97624999999999995
     w(1439) c_e_flow(379)_ -0.02375
     w(1439) c_u_surrogate(0)_ -126702.73419410118
     w(1439) c_u_surrogate(1)_ -495.56967205495084
     w(1439) c_u_surrogate(2)_ -1041.9622950607222
     w(1439) c_u_surrogate(3)_ -139574.14398108888
     w(1440) c_e_flow(340)_ -0.87875000000000003
     w(1440) c_e_flow(360)_ 0.97624999999999995
     w(1440) c_e_flow(361)_ -0.02375
     w(1440) c_e_flow(380)_ -0.02375
     w(1440) c_u_surrogate(0)_ -10574.273303874072
     w(1440) c_u_surrogate(1)_ -5906.4474558154398
     w(1440) c_u_surrogate(2)_ -66.658803944391892
     w(1440) c_u_surrogate(3)_ -428.90875565851354
     w(1441) c_e_flow(340)_ -0.02375
     w(1441) c_e_flow(360)_ 0.97624999999999995
     w(1441) c_e_flow(361)_ -0.87875000000000003
     w(1441) c_e_flow(380)_ -0.02375
     w(1441) c_u_surrogate(0)_ -14954.280718578468
     w(1441) c_u_surrogate(1)_ -4176.4890487291286
     w(1441) c_u_surrogate(2)_ -66.658803944391892
     w(1441) c_u_surrogate(3)_ -428.90875565851354
     w(1442) c_e_flow(340)_ -0.02375
     w(1442) c_e_flow(360)_ 0.97624999999999995
     w(1442) c_e_flow(361)_ -0.02375
     w(1442) c_e_flow(380)_ -0.87875000000000003
     w(1442) c_u_surrogate(0)_ -14954.280718578468
     w(1442) c_u_surrogate(1)_ -5906.4474558154398
     w(1442) c_u_surrogate(2)_ -47.134892294864095
     w(1442) c_u_surrogate(3)_ -428.90875565851354
     w(1443) c_e_flow(340)_ -0.02375
     w(1443) c_e_flow(360)_ 0.12124999999999997
     w(1443) c_e_flow(361)_ -0.02375
     w(1443) c_e_flow(380)_ -0.02375
     w(1443) c_u_surrogate(0)_ -14954.280718578468
     w(1443) c_u_surrogate(1)_ -5906.4474558154398
     w(1443) c_u_surrogate(2)_ -66.658803944391892
     w(1443) c_u_surrogate(3)_ -303.28428963641892
     w(1444) c_e_flow(341)_ -0.87875000000000003
     w(1444) c_e_flow(360)_ -0.02375
     w(1444) c_e_flow(361)_ 1
     w(1444) c_e_flow(362)_ -0.02375
     w(1444) c_e_flow(381)_ -0.02375
     w(1444) c_u_surrogate(0)_ -10786.648173039835
     w(1444) c_u_surrogate(1)_ -4596.8595872154783
     w(1444) c_u_surrogate(2)_ -68.034219883857858
     w(1444) c_u_surrogate(3)_ -587.97229626097283
     w(1445) c_e_flow(341)_ -0.02375
     w(1445) c_e_flow(360)_ -0.02375
     w(1445) c_e_flow(361)_ 1
     w(1445) c_e_flow(362)_ -0.87875000000000003
     w(1445) c_e_flow(381)_ -0.02375
     w(1445) c_u_surrogate(0)_ -15254.624138859901
     w(1445) c_u_surrogate(1)_ -3250.470586282458
     w(1445) c_u_surrogate(2)_ -68.034219883857858
     w(1445) c_u_surrogate(3)_ -587.97229626097283
     w(1446) c_e_flow(341)_ -0.02375
     w(1446) c_e_flow(360)_ -0.02375
     w(1446) c_e_flow(361)_ 1
     w(1446) c_e_flow(362)_ -0.02375
     w(1446) c_e_flow(381)_ -0.87875000000000003
     w(1446) c_u_surrogate(0)_ -15254.624138859901
     w(1446) c_u_surrogate(1)_ -4596.8595872154783
     w(1446) c_u_surrogate(2)_ -48.107458232612544
     w(1446) c_u_surrogate(3)_ -587.97229626097283
     w(1447) c_e_flow(341)_ -0.02375
     w(1447) c_e_flow(360)_ -0.87875000000000003
     w(1447) c_e_flow(361)_ 1
     w(1447) c_e_flow(362)_ -0.02375
     w(1447) c_e_flow(381)_ -0.02375
     w(1447) c_u_surrogate(0)_ -15254.624138859901
     w(1447) c_u_surrogate(1)_ -4596.8595872154783
     w(1447) c_u_surrogate(2)_ -68.034219883857858
     w(1447) c_u_surrogate(3)_ -415.75919783595964
     w(1448) c_e_flow(342)_ -0.87875000000000003
     w(1448) c_e_flow(361)_ -0.02375
     w(1448) c_e_flow(362)_ 1
     w(1448) c_e_flow(363)_ -0.02375
     w(1448) c_e_flow(382)_ -0.02375
     w(1448) c_u_surrogate(0)_ -11220.210598485302
     w(1448) c_u_surrogate(1)_ -3731.3497401645322
     w(1448) c_u_surrogate(2)_ -70.842978970248851
     w(1448) c_u_surrogate(3)_ -806.4427502783617
     w(1449) c_e_flow(342)_ -0.02375
     w(1449) c_e_flow(361)_ -0.02375
     w(1449) c_e_flow(362)_ 1
     w(1449) c_e_flow(363)_ -0.87875000000000003
     w(1449) c_e_flow(382)_ -0.02375
     w(1449) c_u_surrogate(0)_ -15867.774001060257
     w(1449) c_u_surrogate(1)_ -2638.4627042490029
     w(1449) c_u_surrogate(2)_ -70.842978970248851
     w(1449) c_u_surrogate(3)_ -806.4427502783617
     w(1450) c_e_flow(342)_ -0.02375
     w(1450) c_e_flow(361)_ -0.02375
     w(1450) c_e_flow(362)_ 1
     w(1450) c_e_flow(363)_ -0.02375
     w(1450) c_e_flow(382)_ -0.87875000000000003
     w(1450) c_u_surrogate(0)_ -15867.774001060257
     w(1450) c_u_surrogate(1)_ -3731.3497401645322
     w(1450) c_u_surrogate(2)_ -50.093550829318936
     w(1450) c_u_surrogate(3)_ -806.4427502783617
     w(1451) c_e_flow(342)_ -0.02375
     w(1451) c_e_flow(361)_ -0.87875000000000003
     w(1451) c_e_flow(362)_ 1
     w(1451) c_e_flow(363)_ -0.02375
     w(1451) c_e_flow(382)_ -0.02375
     w(1451) c_u_surrogate(0)_ -15867.774001060257
     w(1451) c_u_surrogate(1)_ -3731.3497401645322
     w(1451) c_u_surrogate(2)_ -70.842978970248851
     w(1451) c_u_surrogate(3)_ -570.24113736055915
     w(1452) c_e_flow(343)_ -0.87875000000000003
     w(1452) c_e_flow(362)_ -0.02375
     w(1452) c_e_flow(363)_ 1
     w(1452) c_e_flow(364)_ -0.02375
     w(1452) c_e_flow(383)_ -0.02375
     w(1452) c_u_surrogate(0)_ -11893.145448508436
     w(1452) c_u_surrogate(1)_ -3125.4882422472679
     w(1452) c_u_surrogate(2)_ -75.204691719626666
     w(1452) c_u_surrogate(3)_ -1106.9331973956307
     w(1453) c_e_flow(343)_ -0.02375
     w(1453) c_e_flow(362)_ -0.02375
     w(1453) c_e_flow(363)_ 1
     w(1453) c_e_flow(364)_ -0.87875000000000003
     w(1453) c_e_flow(383)_ -0.02375
     w(1453) c_u_surrogate(0)_ -16819.447592556477
     w(1453) c_u_surrogate(1)_ -2210.0539306118658
     w(1453) c_u_surrogate(2)_ -75.204691719626666
     w(1453) c_u_surrogate(3)_ -1106.9331973956307
     w(1454) c_e_flow(343)_ -0.02375
     w(1454) c_e_flow(362)_ -0.02375
     w(1454) c_e_flow(363)_ 1
     w(1454) c_e_flow(364)_ -0.02375
     w(1454) c_e_flow(383)_ -0.87875000000000003
     w(1454) c_u_surrogate(0)_ -16819.447592556477
     w(1454) c_u_surrogate(1)_ -3125.4882422472679
     w(1454) c_u_surrogate(2)_ -53.177747491991823
     w(1454) c_u_surrogate(3)_ -1106.9331973956307
     w(1455) c_e_flow(343)_ -0.02375
     w(1455) c_e_flow(362)_ -0.87875000000000003
     w(1455) c_e_flow(363)_ 1
     w(1455) c_e_flow(364)_ -0.02375
     w(1455) c_e_flow(383)_ -0.02375
     w(1455) c_u_surrogate(0)_ -16819.447592556477
     w(1455) c_u_surrogate(1)_ -3125.4882422472679
     w(1455) c_u_surrogate(2)_ -75.204691719626666
     w(1455) c_u_surrogate(3)_ -782.71997019895775
     w(1456) c_e_flow(344)_ -0.87875000000000003
     w(1456) c_e_flow(363)_ -0.02375
     w(1456) c_e_flow(364)_ 1
     w(1456) c_e_flow(365)_ -0.02375
     w(1456) c_e_flow(384)_ -0.02375
     w(1456) c_u_surrogate(0)_ -12834.12889431732
     w(1456) c_u_surrogate(1)_ -2685.2069383277062
     w(1456) c_u_surrogate(2)_ -81.308137358234816
     w(1456) c_u_surrogate(3)_ -1520.9798790924999
     w(1457) c_e_flow(344)_ -0.02375
     w(1457) c_e_flow(363)_ -0.02375
     w(1457) c_e_flow(364)_ 1
     w(1457) c_e_flow(365)_ -0.87875000000000003
     w(1457) c_e_flow(384)_ -0.02375
     w(1457) c_u_surrogate(0)_ -18150.199143587968
     w(1457) c_u_surrogate(1)_ -1898.7280349806886
     w(1457) c_u_surrogate(2)_ -81.308137358234816
     w(1457) c_u_surrogate(3)_ -1520.9798790924999
     w(1458) c_e_flow(344)_ -0.02375
     w(1458) c_e_flow(363)_ -0.02375
     w(1458) c_e_flow(364)_ 1
     w(1458) c_e_flow(365)_ -0.02375
     w(1458) c_e_flow(384)_ -0.87875000000000003
     w(1458) c_u_surrogate(0)_ -18150.199143587968
     w(1458) c_u_surrogate(1)_ -2685.2069383277062
     w(1458) c_u_surrogate(2)_ -57.4935352916551
     w(1458) c_u_surrogate(3)_ -1520.9798790924999
     w(1459) c_e_flow(344)_ -0.02375
     w(1459) c_e_flow(363)_ -0.87875000000000003
     w(1459) c_e_flow(364)_ 1
     w(1459) c_e_flow(365)_ -0.02375
     w(1459) c_e_flow(384)_ -0.02375
     w(1459) c_u_surrogate(0)_ -18150.199143587968
     w(1459) c_u_surrogate(1)_ -2685.2069383277062
     w(1459) c_u_surrogate(2)_ -81.308137358234816
     w(1459) c_u_surrogate(3)_ -1075.495186554602
     w(1460) c_e_flow(345)_ -0.87875000000000003
     w(1460) c_e_flow(364)_ -0.02375
     w(1460) c_e_flow(365)_ 1
     w(1460) c_e_flow(366)_ -0.02375
     w(1460) c_e_flow(385)_ -0.02375
     w(1460) c_u_surrogate(0)_ -14084.034918992838
     w(1460) c_u_surrogate(1)_ -2356.8539818505838
     w(1460) c_u_surrogate(2)_ -89.42263916099634
     w(1460) c_u_surrogate(3)_ -2092.7310134223922
     w(1461) c_e_flow(345)_ -0.02375
     w(1461) c_e_flow(364)_ -0.02375
     w(1461) c_e_flow(365)_ 1
     w(1461) c_e_flow(366)_ -0.87875000000000003
     w(1461) c_e_flow(385)_ -0.02375
     w(1461) c_u_surrogate(0)_ -19917.833195375926
     w(1461) c_u_surrogate(1)_ -1666.5474328330638
     w(1461) c_u_surrogate(2)_ -89.42263916099634
     w(1461) c_u_surrogate(3)_ -2092.7310134223922
     w(1462) c_e_flow(345)_ -0.02375
     w(1462) c_e_flow(364)_ -0.02375
     w(1462) c_e_flow(365)_ 1
     w(1462) c_e_flow(366)_ -0.02375
     w(1462) c_e_flow(385)_ -0.87875000000000003
     w(1462) c_u_surrogate(0)_ -19917.833195375926
     w(1462) c_u_surrogate(1)_ -2356.8539818505838
     w(1462) c_u_surrogate(2)_ -63.231354542338231
     w(1462) c_u_surrogate(3)_ -2092.7310134223922
     w(1463) c_e_flow(345)_ -0.02375
     w(1463) c_e_flow(364)_ -0.87875000000000003
     w(1463) c_e_flow(365)_ 1
     w(1463) c_e_flow(366)_ -0.02375
     w(1463) c_e_flow(385)_ -0.02375
     w(1463) c_u_surrogate(0)_ -19917.833195375926
     w(1463) c_u_surrogate(1)_ -2356.8539818505838
     w(1463) c_u_surrogate(2)_ -89.42263916099634
     w(1463) c_u_surrogate(3)_ -1479.7842907903694
     w(1464) c_e_flow(346)_ -0.87875000000000003
     w(1464) c_e_flow(365)_ -0.02375
     w(1464) c_e_flow(366)_ 1
     w(1464) c_e_flow(367)_ -0.02375
     w(1464) c_e_flow(386)_ -0.02375
     w(1464) c_u_surrogate(0)_ -15698.306515933153
     w(1464) c_u_surrogate(1)_ -2107.4439396988464
     w(1464) c_u_surrogate(2)_ -99.913839532156928
     w(1464) c_u_surrogate(3)_ -2884.221354174033
     w(1465) c_e_flow(346)_ -0.02375
     w(1465) c_e_flow(365)_ -0.02375
     w(1465) c_e_flow(366)_ 1
     w(1465) c_e_flow(367)_ -0.87875000000000003
     w(1465) c_e_flow(386)_ -0.02375
     w(1465) c_u_surrogate(0)_ -22200.757981122595
     w(1465) c_u_surrogate(1)_ -1490.1879007315479
     w(1465) c_u_surrogate(2)_ -99.913839532156928
     w(1465) c_u_surrogate(3)_ -2884.221354174033
     w(1466) c_e_flow(346)_ -0.02375
     w(1466) c_e_flow(365)_ -0.02375
     w(1466) c_e_flow(366)_ 1
     w(1466) c_e_flow(367)_ -0.02375
     w(1466) c_e_flow(386)_ -0.87875000000000003
     w(1466) c_u_surrogate(0)_ -22200.757981122595
     w(1466) c_u_surrogate(1)_ -2107.4439396988464
     w(1466) c_u_surrogate(2)_ -70.649753467572708
     w(1466) c_u_surrogate(3)_ -2884.221354174033
     w(1467) c_e_flow(346)_ -0.02375
     w(1467) c_e_flow(365)_ -0.87875000000000003
     w(1467) c_e_flow(366)_ 1
     w(1467) c_e_flow(367)_ -0.02375
     w(1467) c_e_flow(386)_ -0.02375
     w(1467) c_u_surrogate(0)_ -22200.757981122595
     w(1467) c_u_surrogate(1)_ -2107.4439396988464
     w(1467) c_u_surrogate(2)_ -99.913839532156928
     w(1467) c_u_surrogate(3)_ -2039.4524779795058
     w(1468) c_e_flow(347)_ -0.87875000000000003
     w(1468) c_e_flow(366)_ -0.02375
     w(1468) c_e_flow(367)_ 1
     w(1468) c_e_flow(368)_ -0.02375
     w(1468) c_e_flow(387)_ -0.02375
     w(1468) c_u_surrogate(0)_ -17750.123313358665
     w(1468) c_u_surrogate(1)_ -1915.5620987659133
     w(1468) c_u_surrogate(2)_ -113.26476239837595
     w(1468) c_u_surrogate(3)_ -3982.9306660888565
     w(1469) c_e_flow(347)_ -0.02375
     w(1469) c_e_flow(366)_ -0.02375
     w(1469) c_e_flow(367)_ 1
     w(1469) c_e_flow(368)_ -0.87875000000000003
     w(1469) c_e_flow(387)_ -0.02375
     w(1469) c_u_surrogate(0)_ -25102.465123546684
     w(1469) c_u_surrogate(1)_ -1354.5069498213124
     w(1469) c_u_surrogate(2)_ -113.26476239837595
     w(1469) c_u_surrogate(3)_ -3982.9306660888565
     w(1470) c_e_flow(347)_ -0.02375
     w(1470) c_e_flow(366)_ -0.02375
     w(1470) c_e_flow(367)_ 1
     w(1470) c_e_flow(368)_ -0.02375
     w(1470) c_e_flow(387)_ -0.87875000000000003
     w(1470) c_u_surrogate(0)_ -25102.465123546684
     w(1470) c_u_surrogate(1)_ -1915.5620987659133
     w(1470) c_u_surrogate(2)_ -80.090281561374709
     w(1470) c_u_surrogate(3)_ -3982.9306660888565
     w(1471) c_e_flow(347)_ -0.02375
     w(1471) c_e_flow(366)_ -0.87875000000000003
     w(1471) c_e_flow(367)_ 1
     w(1471) c_e_flow(368)_ -0.02375
     w(1471) c_e_flow(387)_ -0.02375
     w(1471) c_u_surrogate(0)_ -25102.465123546684
     w(1471) c_u_surrogate(1)_ -1915.5620987659133
     w(1471) c_u_surrogate(2)_ -113.26476239837595
     w(1471) c_u_surrogate(3)_ -2816.3572829872833
     w(1472) c_e_flow(348)_ -0.87875000000000003
     w(1472) c_e_flow(367)_ -0.02375
     w(1472) c_e_flow(368)_ 1
     w(1472) c_e_flow(369)_ -0.02375
     w(1472) c_e_flow(388)_ -0.02375
     w(1472) c_u_surrogate(0)_ -20334.545577137855
     w(1472) c_u_surrogate(1)_ -1766.6846293235305
     w(1472) c_u_surrogate(2)_ -130.10338078121384
     w(1472) c_u_surrogate(3)_ -5512.6376710922186
     w(1473) c_e_flow(348)_ -0.02375
     w(1473) c_e_flow(367)_ -0.02375
     w(1473) c_e_flow(368)_ 1
     w(1473) c_e_flow(369)_ -0.87875000000000003
     w(1473) c_e_flow(388)_ -0.02375
     w(1473) c_u_surrogate(0)_ -28757.390139882191
     w(1473) c_u_surrogate(1)_ -1249.2346816127106
     w(1473) c_u_surrogate(2)_ -130.10338078121384
     w(1473) c_u_surrogate(3)_ -5512.6376710922186
     w(1474) c_e_flow(348)_ -0.02375
     w(1474) c_e_flow(367)_ -0.02375
     w(1474) c_e_flow(368)_ 1
     w(1474) c_e_flow(369)_ -0.02375
     w(1474) c_e_flow(388)_ -0.87875000000000003
     w(1474) c_u_surrogate(0)_ -28757.390139882191
     w(1474) c_u_surrogate(1)_ -1766.6846293235305
     w(1474) c_u_surrogate(2)_ -91.996982805691843
     w(1474) c_u_surrogate(3)_ -5512.6376710922186
     w(1475) c_e_flow(348)_ -0.02375
     w(1475) c_e_flow(367)_ -0.87875000000000003
     w(1475) c_e_flow(368)_ 1
     w(1475) c_e_flow(369)_ -0.02375
     w(1475) c_e_flow(388)_ -0.02375
     w(1475) c_u_surrogate(0)_ -28757.390139882191
     w(1475) c_u_surrogate(1)_ -1766.6846293235305
     w(1475) c_u_surrogate(2)_ -130.10338078121384
     w(1475) c_u_surrogate(3)_ -3898.0234794537241
     w(1476) c_e_flow(349)_ -0.87875000000000003
     w(1476) c_e_flow(368)_ -0.02375
     w(1476) c_e_flow(369)_ 1
     w(1476) c_e_flow(370)_ -0.02375
     w(1476) c_e_flow(389)_ -0.02375
     w(1476) c_u_surrogate(0)_ -23573.844886941704
     w(1476) c_u_surrogate(1)_ -1650.5348733581068
     w(1476) c_u_surrogate(2)_ -151.23812257224367
     w(1476) c_u_surrogate(3)_ -7649.0361931689658
     w(1477) c_e_flow(349)_ -0.02375
     w(1477) c_e_flow(368)_ -0.02375
     w(1477) c_e_flow(369)_ 1
     w(1477) c_e_flow(370)_ -0.87875000000000003
     w(1477) c_e_flow(389)_ -0.02375
     w(1477) c_u_surrogate(0)_ -33338.451156392599
     w(1477) c_u_surrogate(1)_ -1167.1044015363968
     w(1477) c_u_surrogate(2)_ -151.23812257224367
     w(1477) c_u_surrogate(3)_ -7649.0361931689658
     w(1478) c_e_flow(349)_ -0.02375
     w(1478) c_e_flow(368)_ -0.02375
     w(1478) c_e_flow(369)_ 1
     w(1478) c_e_flow(370)_ -0.02375
     w(1478) c_e_flow(389)_ -0.87875000000000003
     w(1478) c_u_surrogate(0)_ -33338.451156392599
     w(1478) c_u_surrogate(1)_ -1650.5348733581068
     w(1478) c_u_surrogate(2)_ -106.94150204475577
     w(1478) c_u_surrogate(3)_ -7649.0361931689658
     w(1479) c_e_flow(349)_ -0.02375
     w(1479) c_e_flow(368)_ -0.87875000000000003
     w(1479) c_e_flow(369)_ 1
     w(1479) c_e_flow(370)_ -0.02375
     w(1479) c_e_flow(389)_ -0.02375
     w(1479) c_u_surrogate(0)_ -33338.451156392599
     w(1479) c_u_surrogate(1)_ -1650.5348733581068
     w(1479) c_u_surrogate(2)_ -151.23812257224367
     w(1479) c_u_surrogate(3)_ -5408.6853617311108
     w(1480) c_e_flow(350)_ -0.87875000000000003
     w(1480) c_e_flow(369)_ -0.02375
     w(1480) c_e_flow(370)_ 1
     w(1480) c_e_flow(371)_ -0.02375
     w(1480) c_e_flow(390)_ -0.02375
     w(1480) c_u_surrogate(0)_ -27624.206949850803
     w(1480) c_u_surrogate(1)_ -1559.4221281896653
     w(1480) c_u_surrogate(2)_ -177.70261737325697
     w(1480) c_u_surrogate(3)_ -10642.237170374203
     w(1481) c_e_flow(350)_ -0.02375
     w(1481) c_e_flow(369)_ -0.02375
     w(1481) c_e_flow(370)_ 1
     w(1481) c_e_flow(371)_ -0.87875000000000003
     w(1481) c_e_flow(390)_ -0.02375
     w(1481) c_u_surrogate(0)_ -39066.528118280119
     w(1481) c_u_surrogate(1)_ -1102.6779615752698
     w(1481) c_u_surrogate(2)_ -177.70261737325697
     w(1481) c_u_surrogate(3)_ -10642.237170374203
     w(1482) c_e_flow(350)_ -0.02375
     w(1482) c_e_flow(369)_ -0.02375
     w(1482) c_e_flow(370)_ 1
     w(1482) c_e_flow(371)_ -0.02375
     w(1482) c_e_flow(390)_ -0.87875000000000003
     w(1482) c_u_surrogate(0)_ -39066.528118280119
     w(1482) c_u_surrogate(1)_ -1559.4221281896653
     w(1482) c_u_surrogate(2)_ -125.6547257792284
     w(1482) c_u_surrogate(3)_ -10642.237170374203
     w(1483) c_e_flow(350)_ -0.02375
     w(1483) c_e_flow(369)_ -0.87875000000000003
     w(1483) c_e_flow(370)_ 1
     w(1483) c_e_flow(371)_ -0.02375
     w(1483) c_e_flow(390)_ -0.02375
     w(1483) c_u_surrogate(0)_ -39066.528118280119
     w(1483) c_u_surrogate(1)_ -1559.4221281896653
     w(1483) c_u_surrogate(2)_ -177.70261737325697
     w(1483) c_u_surrogate(3)_ -7525.1980701671337
     w(1484) c_e_flow(351)_ -0.87875000000000003
     w(1484) c_e_flow(370)_ -0.02375
     w(1484) c_e_flow(371)_ 1
     w(1484) c_e_flow(372)_ -0.02375
     w(1484) c_e_flow(391)_ -0.02375
     w(1484) c_u_surrogate(0)_ -32683.788142304926
     w(1484) c_u_surrogate(1)_ -1487.0054178845655
     w(1484) c_u_surrogate(2)_ -210.80972328267387
     w(1484) c_u_surrogate(3)_ -14849.2139397753
     w(1485) c_e_flow(351)_ -0.02375
     w(1485) c_e_flow(370)_ -0.02375
     w(1485) c_e_flow(371)_ 1
     w(1485) c_e_flow(372)_ -0.87875000000000003
     w(1485) c_e_flow(391)_ -0.02375
     w(1485) c_u_surrogate(0)_ -46221.856460576571
     w(1485) c_u_surrogate(1)_ -1051.4716146473122
     w(1485) c_u_surrogate(2)_ -210.80972328267387
     w(1485) c_u_surrogate(3)_ -14849.2139397753
     w(1486) c_e_flow(351)_ -0.02375
     w(1486) c_e_flow(370)_ -0.02375
     w(1486) c_e_flow(371)_ 1
     w(1486) c_e_flow(372)_ -0.02375
     w(1486) c_e_flow(391)_ -0.87875000000000003
     w(1486) c_u_surrogate(0)_ -46221.856460576571
     w(1486) c_u_surrogate(1)_ -1487.0054178845655
     w(1486) c_u_surrogate(2)_ -149.0649848732383
     w(1486) c_u_surrogate(3)_ -14849.2139397753
     w(1487) c_e_flow(351)_ -0.02375
     w(1487) c_e_flow(370)_ -0.87875000000000003
     w(1487) c_e_flow(371)_ 1
     w(1487) c_e_flow(372)_ -0.02375
     w(1487) c_e_flow(391)_ -0.02375
     w(1487) c_u_surrogate(0)_ -46221.856460576571
     w(1487) c_u_surrogate(1)_ -1487.0054178845655
     w(1487) c_u_surrogate(2)_ -210.80972328267387
     w(1487) c_u_surrogate(3)_ -10499.979872104923
     w(1488) c_e_flow(352)_ -0.87875000000000003
     w(1488) c_e_flow(371)_ -0.02375
     w(1488) c_e_flow(372)_ 1
     w(1488) c_e_flow(373)_ -0.02375
     w(1488) c_e_flow(392)_ -0.02375
     w(1488) c_u_surrogate(0)_ -39001.341687011518
     w(1488) c_u_surrogate(1)_ -1427.0966387601036
     w(1488) c_u_surrogate(2)_ -252.21000812442909
     w(1488) c_u_surrogate(3)_ -20780.528285361714
     w(1489) c_e_flow(352)_ -0.02375
     w(1489) c_e_flow(371)_ -0.02375
     w(1489) c_e_flow(372)_ 1
     w(1489) c_e_flow(373)_ -0.87875000000000003
     w(1489) c_e_flow(392)_ -0.02375
     w(1489) c_u_surrogate(0)_ -55156.226364518858
     w(1489) c_u_surrogate(1)_ -1009.1097106757981
     w(1489) c_u_surrogate(2)_ -252.21000812442909
     w(1489) c_u_surrogate(3)_ -20780.528285361714
     w(1490) c_e_flow(352)_ -0.02375
     w(1490) c_e_flow(371)_ -0.02375
     w(1490) c_e_flow(372)_ 1
     w(1490) c_e_flow(373)_ -0.02375
     w(1490) c_e_flow(392)_ -0.87875000000000003
     w(1490) c_u_surrogate(0)_ -55156.226364518858
     w(1490) c_u_surrogate(1)_ -1427.0966387601036
     w(1490) c_u_surrogate(2)_ -178.33940702789806
     w(1490) c_u_surrogate(3)_ -20780.528285361714
     w(1491) c_e_flow(352)_ -0.02375
     w(1491) c_e_flow(371)_ -0.87875000000000003
     w(1491) c_e_flow(372)_ 1
     w(1491) c_e_flow(373)_ -0.02375
     w(1491) c_e_flow(392)_ -0.02375
     w(1491) c_u_surrogate(0)_ -55156.226364518858
     w(1491) c_u_surrogate(1)_ -1427.0966387601036
     w(1491) c_u_surrogate(2)_ -252.21000812442909
     w(1491) c_u_surrogate(3)_ -14694.052467218129
     w(1492) c_e_flow(353)_ -0.87875000000000003
     w(1492) c_e_flow(372)_ -0.02375
     w(1492) c_e_flow(373)_ 1
     w(1492) c_e_flow(374)_ -0.02375
     w(1492) c_e_flow(393)_ -0.02375
     w(1492) c_u_surrogate(0)_ -46882.155108518586
     w(1492) c_u_surrogate(1)_ -1372.1722572655272
     w(1492) c_u_surrogate(2)_ -303.93393686195452
     w(1492) c_u_surrogate(3)_ -29167.276949627139
     w(1493) c_e_flow(353)_ -0.02375
     w(1493) c_e_flow(372)_ -0.02375
     w(1493) c_e_flow(373)_ 1
     w(1493) c_e_flow(374)_ -0.87875000000000003
     w(1493) c_e_flow(393)_ -0.02375
     w(1493) c_u_surrogate(0)_ -66301.379587746065
     w(1493) c_u_surrogate(1)_ -970.27230806850616
     w(1493) c_u_surrogate(2)_ -303.93393686195452
     w(1493) c_u_surrogate(3)_ -29167.276949627139
     w(1494) c_e_flow(353)_ -0.02375
     w(1494) c_e_flow(372)_ -0.02375
     w(1494) c_e_flow(373)_ 1
     w(1494) c_e_flow(374)_ -0.02375
     w(1494) c_e_flow(393)_ -0.87875000000000003
     w(1494) c_u_surrogate(0)_ -66301.379587746065
     w(1494) c_u_surrogate(1)_ -1372.1722572655272
     w(1494) c_u_surrogate(2)_ -214.91374778781201
     w(1494) c_u_surrogate(3)_ -29167.276949627139
     w(1495) c_e_flow(353)_ -0.02375
     w(1495) c_e_flow(372)_ -0.87875000000000003
     w(1495) c_e_flow(373)_ 1
     w(1495) c_e_flow(374)_ -0.02375
     w(1495) c_e_flow(393)_ -0.02375
     w(1495) c_u_surrogate(0)_ -66301.379587746065
     w(1495) c_u_surrogate(1)_ -1372.1722572655272
     w(1495) c_u_surrogate(2)_ -303.93393686195452
     w(1495) c_u_surrogate(3)_ -20624.379319827429
     w(1496) c_e_flow(354)_ -0.87875000000000003
     w(1496) c_e_flow(373)_ -0.02375
     w(1496) c_e_flow(374)_ 1
     w(1496) c_e_flow(375)_ -0.02375
     w(1496) c_e_flow(394)_ -0.02375
     w(1496) c_u_surrogate(0)_ -56680.520045036494
     w(1496) c_u_surrogate(1)_ -1311.4781286313244
     w(1496) c_u_surrogate(2)_ -368.34811660611552
     w(1496) c_u_surrogate(3)_ -41055.697819624475
     w(1497) c_e_flow(354)_ -0.02375
     w(1497) c_e_flow(373)_ -0.02375
     w(1497) c_e_flow(374)_ 1
     w(1497) c_e_flow(375)_ -0.87875000000000003
     w(1497) c_e_flow(394)_ -0.02375
     w(1497) c_u_surrogate(0)_ -80158.360170050684
     w(1497) c_u_surrogate(1)_ -927.35507813305264
     w(1497) c_u_surrogate(2)_ -368.34811660611552
     w(1497) c_u_surrogate(3)_ -41055.697819624475
     w(1498) c_e_flow(354)_ -0.02375
     w(1498) c_e_flow(373)_ -0.02375
     w(1498) c_e_flow(374)_ 1
     w(1498) c_e_flow(375)_ -0.02375
     w(1498) c_e_flow(394)_ -0.87875000000000003
     w(1498) c_u_surrogate(0)_ -80158.360170050684
     w(1498) c_u_surrogate(1)_ -1311.4781286313244
     w(1498) c_u_surrogate(2)_ -260.46145108947746
     w(1498) c_u_surrogate(3)_ -41055.697819624475
     w(1499) c_e_flow(354)_ -0.02375
     w(1499) c_e_flow(373)_ -0.87875000000000003
     w(1499) c_e_flow(374)_ 1
     w(1499) c_e_flow(375)_ -0.02375
     w(1499) c_e_flow(394)_ -0.02375
     w(1499) c_u_surrogate(0)_ -80158.360170050684
     w(1499) c_u_surrogate(1)_ -1311.4781286313244
     w(1499) c_u_surrogate(2)_ -368.34811660611552
     w(1499) c_u_surrogate(3)_ -29030.762334602219
     w(1500) c_e_flow(355)_ -0.87875000000000003
     w(1500) c_e_flow(374)_ -0.02375
     w(1500) c_e_flow(375)_ 1
     w(1500) c_e_flow(376)_ -0.02375
     w(1500) c_e_flow(395)_ -0.02375
     w(1500) c_u_surrogate(0)_ -68746.295666815451
     w(1500) c_u_surrogate(1)_ -1229.7256864019539
     w(1500) c_u_surrogate(2)_ -447.81361866105908
     w(1500) c_u_surrogate(3)_ -57936.46953006804
     w(1501) c_e_flow(355)_ -0.02375
     w(1501) c_e_flow(374)_ -0.02375
     w(1501) c_e_flow(375)_ 1
     w(1501) c_e_flow(376)_ -0.87875000000000003
     w(1501) c_e_flow(395)_ -0.02375
     w(1501) c_u_surrogate(0)_ -97221.943694921152
     w(1501) c_u_surrogate(1)_ -869.5473718541034
     w(1501) c_u_surrogate(2)_ -447.81361866105908
     w(1501) c_u_surrogate(3)_ -57936.46953006804
     w(1502) c_e_flow(355)_ -0.02375
     w(1502) c_e_flow(374)_ -0.02375
     w(1502) c_e_flow(375)_ 1
     w(1502) c_e_flow(376)_ -0.02375
     w(1502) c_e_flow(395)_ -0.87875000000000003
     w(1502) c_u_surrogate(0)_ -97221.943694921152
     w(1502) c_u_surrogate(1)_ -1229.7256864019539
     w(1502) c_u_surrogate(2)_ -316.65204646292153
     w(1502) c_u_surrogate(3)_ -57936.46953006804
     w(1503) c_e_flow(355)_ -0.02375
     w(1503) c_e_flow(374)_ -0.87875000000000003
     w(1503) c_e_flow(375)_ 1
     w(1503) c_e_flow(376)_ -0.02375
     w(1503) c_e_flow(395)_ -0.02375
     w(1503) c_u_surrogate(0)_ -97221.943694921152
     w(1503) c_u_surrogate(1)_ -1229.7256864019539
     w(1503) c_u_surrogate(2)_ -447.81361866105908
     w(1503) c_u_surrogate(3)_ -40967.270482718901
     w(1504) c_e_flow(356)_ -0.87875000000000003
     w(1504) c_e_flow(375)_ -0.02375
     w(1504) c_e_flow(376)_ 1
     w(1504) c_e_flow(377)_ -0.02375
     w(1504) c_e_flow(396)_ -0.02375
     w(1504) c_u_surrogate(0)_ -83236.912083994393
     w(1504) c_u_surrogate(1)_ -1110.2276531376585
     w(1504) c_u_surrogate(2)_ -543.46008364394993
     w(1504) c_u_surrogate(3)_ -81907.334709934803
     w(1505) c_e_flow(356)_ -0.02375
     w(1505) c_e_flow(375)_ -0.02375
     w(1505) c_e_flow(376)_ 1
     w(1505) c_e_flow(377)_ -0.87875000000000003
     w(1505) c_e_flow(396)_ -0.02375
     w(1505) c_u_surrogate(0)_ -117714.76995924185
     w(1505) c_u_surrogate(1)_ -785.04950219446448
     w(1505) c_u_surrogate(2)_ -543.46008364394993
     w(1505) c_u_surrogate(3)_ -81907.334709934803
     w(1506) c_e_flow(356)_ -0.02375
     w(1506) c_e_flow(375)_ -0.02375
     w(1506) c_e_flow(376)_ 1
     w(1506) c_e_flow(377)_ -0.02375
     w(1506) c_e_flow(396)_ -0.87875000000000003
     w(1506) c_u_surrogate(0)_ -117714.76995924185
     w(1506) c_u_surrogate(1)_ -1110.2276531376585
     w(1506) c_u_surrogate(2)_ -384.2843104488453
     w(1506) c_u_surrogate(3)_ -81907.334709934803
     w(1507) c_e_flow(356)_ -0.02375
     w(1507) c_e_flow(375)_ -0.87875000000000003
     w(1507) c_e_flow(376)_ 1
     w(1507) c_e_flow(377)_ -0.02375
     w(1507) c_e_flow(396)_ -0.02375
     w(1507) c_u_surrogate(0)_ -117714.76995924185
     w(1507) c_u_surrogate(1)_ -1110.2276531376585
     w(1507) c_u_surrogate(2)_ -543.46008364394993
     w(1507) c_u_surrogate(3)_ -57917.23180231118
     w(1508) c_e_flow(357)_ -0.87875000000000003
     w(1508) c_e_flow(376)_ -0.02375
     w(1508) c_e_flow(377)_ 1
     w(1508) c_e_flow(378)_ -0.02375
     w(1508) c_e_flow(397)_ -0.02375
     w(1508) c_u_surrogate(0)_ -99597.970686650631
     w(1508) c_u_surrogate(1)_ -947.03322072929689
     w(1508) c_u_surrogate(2)_ -651.75204314407495
     w(1508) c_u_surrogate(3)_ -115832.98804097759
     w(1509) c_e_flow(357)_ -0.02375
     w(1509) c_e_flow(376)_ -0.02375
     w(1509) c_e_flow(377)_ 1
     w(1509) c_e_flow(378)_ -0.87875000000000003
     w(1509) c_e_flow(397)_ -0.02375
     w(1509) c_u_surrogate(0)_ -140852.80092989927
     w(1509) c_u_surrogate(1)_ -669.65361238662229
     w(1509) c_u_surrogate(2)_ -651.75204314407495
     w(1509) c_u_surrogate(3)_ -115832.98804097759
     w(1510) c_e_flow(357)_ -0.02375
     w(1510) c_e_flow(376)_ -0.02375
     w(1510) c_e_flow(377)_ 1
     w(1510) c_e_flow(378)_ -0.02375
     w(1510) c_e_flow(397)_ -0.87875000000000003
     w(1510) c_u_surrogate(0)_ -140852.80092989927
     w(1510) c_u_surrogate(1)_ -947.03322072929689
     w(1510) c_u_surrogate(2)_ -460.85828935936269
     w(1510) c_u_surrogate(3)_ -115832.98804097759
     w(1511) c_e_flow(357)_ -0.02375
     w(1511) c_e_flow(376)_ -0.87875000000000003
     w(1511) c_e_flow(377)_ 1
     w(1511) c_e_flow(378)_ -0.02375
     w(1511) c_e_flow(397)_ -0.02375
     w(1511) c_u_surrogate(0)_ -140852.80092989927
     w(1511) c_u_surrogate(1)_ -947.03322072929689
     w(1511) c_u_surrogate(2)_ -651.75204314407495
     w(1511) c_u_surrogate(3)_ -81906.291328875508
     w(1512) c_e_flow(358)_ -0.87875000000000003
     w(1512) c_e_flow(377)_ -0.02375
     w(1512) c_e_flow(378)_ 1
     w(1512) c_e_flow(379)_ -0.02375
     w(1512) c_e_flow(398)_ -0.02375
     w(1512) c_u_surrogate(0)_ -115511.21313326313
     w(1512) c_u_surrogate(1)_ -757.42688424080029
     w(1512) c_u_surrogate(2)_ -757.42688424080131
     w(1512) c_u_surrogate(3)_ -163357.52421922964
     w(1513) c_e_flow(358)_ -0.02375
     w(1513) c_e_flow(377)_ -0.02375
     w(1513) c_e_flow(378)_ 1
     w(1513) c_e_flow(379)_ -0.87875000000000003
     w(1513) c_e_flow(398)_ -0.02375
     w(1513) c_u_surrogate(0)_ -163357.5242192299
     w(1513) c_u_surrogate(1)_ -535.5816860996681
     w(1513) c_u_surrogate(2)_ -757.42688424080131
     w(1513) c_u_surrogate(3)_ -163357.52421922964
     w(1514) c_e_flow(358)_ -0.02375
     w(1514) c_e_flow(377)_ -0.02375
     w(1514) c_e_flow(378)_ 1
     w(1514) c_e_flow(379)_ -0.02375
     w(1514) c_e_flow(398)_ -0.87875000000000003
     w(1514) c_u_surrogate(0)_ -163357.5242192299
     w(1514) c_u_surrogate(1)_ -757.42688424080029
     w(1514) c_u_surrogate(2)_ -535.58168609966867
     w(1514) c_u_surrogate(3)_ -163357.52421922964
     w(1515) c_e_flow(358)_ -0.02375
     w(1515) c_e_flow(377)_ -0.87875000000000003
     w(1515) c_e_flow(378)_ 1
     w(1515) c_e_flow(379)_ -0.02375
     w(1515) c_e_flow(398)_ -0.02375
     w(1515) c_u_surrogate(0)_ -163357.5242192299
     w(1515) c_u_surrogate(1)_ -757.42688424080029
     w(1515) c_u_surrogate(2)_ -757.42688424080131
     w(1515) c_u_surrogate(3)_ -115511.21313326295
     w(1516) c_e_flow(359)_ -0.87875000000000003
     w(1516) c_e_flow(378)_ -0.02375
     w(1516) c_e_flow(379)_ 0.97624999999999995
     w(1516) c_e_flow(399)_ -0.02375
     w(1516) c_u_surrogate(0)_ -126056.28044330097
     w(1516) c_u_surrogate(1)_ -573.3097893376397
     w(1516) c_u_surrogate(2)_ -827.66744206071223
     w(1516) c_u_surrogate(3)_ -228351.88857496672
     w(1517) c_e_flow(359)_ -0.02375
     w(1517) c_e_flow(378)_ -0.02375
     w(1517) c_e_flow(379)_ 0.12124999999999997
     w(1517) c_e_flow(399)_ -0.02375
     w(1517) c_u_surrogate(0)_ -178270.50142522258
     w(1517) c_u_surrogate(1)_ -405.39123976127604
     w(1517) c_u_surrogate(2)_ -827.66744206071223
     w(1517) c_u_surrogate(3)_ -228351.88857496672
     w(1518) c_e_flow(359)_ -0.02375
     w(1518) c_e_flow(378)_ -0.02375
     w(1518) c_e_flow(379)_ 0.97624999999999995
     w(1518) c_e_flow(399)_ -0.87875000000000003
     w(1518) c_u_surrogate(0)_ -178270.50142522258
     w(1518) c_u_surrogate(1)_ -573.3097893376397
     w(1518) c_u_surrogate(2)_ -585.24926084845367
     w(1518) c_u_surrogate(3)_ -228351.88857496672
     w(1519) c_e_flow(359)_ -0.02375
     w(1519) c_e_flow(378)_ -0.87875000000000003
     w(1519) c_e_flow(379)_ 0.97624999999999995
     w(1519) c_e_flow(399)_ -0.02375
     w(1519) c_u_surrogate(0)_ -178270.50142522258
     w(1519) c_u_surrogate(1)_ -573.3097893376397
     w(1519) c_u_surrogate(2)_ -827.66744206071223
     w(1519) c_u_surrogate(3)_ -161469.16890811388
     w(1520) c_e_flow(360)_ -0.87875000000000003
     w(1520) c_e_flow(380)_ 0.95250000000000001
     w(1520) c_e_flow(381)_ -0.02375
     w(1520) c_u_surrogate(0)_ -15584.961136708387
     w(1520) c_u_surrogate(1)_ -7184.3573645578672
     w(1520) c_u_surrogate(2)_ -55.335708027370629
     w(1520) c_u_surrogate(3)_ -480.92722099522859
     w(1521) c_e_flow(360)_ -0.02375
     w(1521) c_e_flow(380)_ 0.95250000000000001
     w(1521) c_e_flow(381)_ -0.87875000000000003
     w(1521) c_u_surrogate(0)_ -22040.463408590611
     w(1521) c_u_surrogate(1)_ -5080.1078109463815
     w(1521) c_u_surrogate(2)_ -55.335708027370629
     w(1521) c_u_surrogate(3)_ -480.92722099522859
     w(1522) c_e_flow(360)_ -0.02375
     w(1522) c_e_flow(380)_ 0.097500000000000031
     w(1522) c_e_flow(381)_ -0.02375
     w(1522) c_u_surrogate(0)_ -22040.463408590611
     w(1522) c_u_surrogate(1)_ -7184.3573645578672
     w(1522) c_u_surrogate(2)_ -39.128254387912648
     w(1522) c_u_surrogate(3)_ -480.92722099522859
     w(1523) c_e_flow(360)_ -0.02375
     w(1523) c_e_flow(380)_ 0.097500000000000031
     w(1523) c_e_flow(381)_ -0.02375
     w(1523) c_u_surrogate(0)_ -22040.463408590611
     w(1523) c_u_surrogate(1)_ -7184.3573645578672
     w(1523) c_u_surrogate(2)_ -55.335708027370629
     w(1523) c_u_surrogate(3)_ -340.06689922292742
     w(1524) c_e_flow(361)_ -0.87875000000000003
     w(1524) c_e_flow(380)_ -0.02375
     w(1524) c_e_flow(381)_ 0.97624999999999995
     w(1524) c_e_flow(382)_ -0.02375
     w(1524) c_u_surrogate(0)_ -15885.372108666734
     w(1524) c_u_surrogate(1)_ -5584.120494054665
     w(1524) c_u_surrogate(2)_ -56.402342309399785
     w(1524) c_u_surrogate(3)_ -659.24714153529283
     w(1525) c_e_flow(361)_ -0.02375
     w(1525) c_e_flow(380)_ -0.02375
     w(1525) c_e_flow(381)_ 0.97624999999999995
     w(1525) c_e_flow(382)_ -0.87875000000000003
     w(1525) c_u_surrogate(0)_ -22465.308679419784
     w(1525) c_u_surrogate(1)_ -3948.5694683088273
     w(1525) c_u_surrogate(2)_ -56.402342309399785
     w(1525) c_u_surrogate(3)_ -659.24714153529283
     w(1526) c_e_flow(361)_ -0.02375
     w(1526) c_e_flow(380)_ -0.02375
     w(1526) c_e_flow(381)_ 0.12124999999999997
     w(1526) c_e_flow(382)_ -0.02375
     w(1526) c_u_surrogate(0)_ -22465.308679419784
     w(1526) c_u_surrogate(1)_ -5584.120494054665
     w(1526) c_u_surrogate(2)_ -39.88247872178151
     w(1526) c_u_surrogate(3)_ -659.24714153529283
     w(1527) c_e_flow(361)_ -0.02375
     w(1527) c_e_flow(380)_ -0.87875000000000003
     w(1527) c_e_flow(381)_ 0.97624999999999995
     w(1527) c_e_flow(382)_ -0.02375
     w(1527) c_u_surrogate(0)_ -22465.308679419784
     w(1527) c_u_surrogate(1)_ -5584.120494054665
     w(1527) c_u_surrogate(2)_ -56.402342309399785
     w(1527) c_u_surrogate(3)_ -466.15812425745315
     w(1528) c_e_flow(362)_ -0.87875000000000003
     w(1528) c_e_flow(381)_ -0.02375
     w(1528) c_e_flow(382)_ 0.97624999999999995
     w(1528) c_e_flow(383)_ -0.02375
     w(1528) c_u_surrogate(0)_ -16498.515830200078
     w(1528) c_u_surrogate(1)_ -4522.5836582264437
     w(1528) c_u_surrogate(2)_ -58.579360375467957
     w(1528) c_u_surrogate(3)_ -904.0766398753932
     w(1529) c_e_flow(362)_ -0.02375
     w(1529) c_e_flow(381)_ -0.02375
     w(1529) c_e_flow(382)_ 0.97624999999999995
     w(1529) c_e_flow(383)_ -0.87875000000000003
     w(1529) c_u_surrogate(0)_ -23332.42484609615
     w(1529) c_u_surrogate(1)_ -3197.9495732153819
     w(1529) c_u_surrogate(2)_ -58.579360375467957
     w(1529) c_u_surrogate(3)_ -904.0766398753932
     w(1530) c_e_flow(362)_ -0.02375
     w(1530) c_e_flow(381)_ -0.02375
     w(1530) c_e_flow(382)_ 0.12124999999999997
     w(1530) c_e_flow(383)_ -0.02375
     w(1530) c_u_surrogate(0)_ -23332.42484609615
     w(1530) c_u_surrogate(1)_ -4522.5836582264437
     w(1530) c_u_surrogate(2)_ -41.42186295906393
     w(1530) c_u_surrogate(3)_ -904.0766398753932
     w(1531) c_e_flow(362)_ -0.02375
     w(1531) c_e_flow(381)_ -0.87875000000000003
     w(1531) c_e_flow(382)_ 0.97624999999999995
     w(1531) c_e_flow(383)_ -0.02375
     w(1531) c_u_surrogate(0)_ -23332.42484609615
     w(1531) c_u_surrogate(1)_ -4522.5836582264437
     w(1531) c_u_surrogate(2)_ -58.579360375467957
     w(1531) c_u_surrogate(3)_ -639.27872276823882
     w(1532) c_e_flow(363)_ -0.87875000000000003
     w(1532) c_e_flow(382)_ -0.02375
     w(1532) c_e_flow(383)_ 0.97624999999999995
     w(1532) c_e_flow(384)_ -0.02375
     w(1532) c_u_surrogate(0)_ -17449.782114345813
     w(1532) c_u_surrogate(1)_ -3776.9117759405108
     w(1532) c_u_surrogate(2)_ -61.956910880344481
     w(1532) c_u_surrogate(3)_ -1240.6274361059902
     w(1533) c_e_flow(363)_ -0.02375
     w(1533) c_e_flow(382)_ -0.02375
     w(1533) c_e_flow(383)_ 0.97624999999999995
     w(1533) c_e_flow(384)_ -0.87875000000000003
     w(1533) c_u_surrogate(0)_ -24677.718526563309
     w(1533) c_u_surrogate(1)_ -2670.6799287108611
     w(1533) c_u_surrogate(2)_ -61.956910880344481
     w(1533) c_u_surrogate(3)_ -1240.6274361059902
     w(1534) c_e_flow(363)_ -0.02375
     w(1534) c_e_flow(382)_ -0.02375
     w(1534) c_e_flow(383)_ 0.12124999999999997
     w(1534) c_e_flow(384)_ -0.02375
     w(1534) c_u_surrogate(0)_ -24677.718526563309
     w(1534) c_u_surrogate(1)_ -3776.9117759405108
     w(1534) c_u_surrogate(2)_ -43.810151824862167
     w(1534) c_u_surrogate(3)_ -1240.6274361059902
     w(1535) c_e_flow(363)_ -0.02375
     w(1535) c_e_flow(382)_ -0.87875000000000003
     w(1535) c_e_flow(383)_ 0.97624999999999995
     w(1535) c_e_flow(384)_ -0.02375
     w(1535) c_u_surrogate(0)_ -24677.718526563309
     w(1535) c_u_surrogate(1)_ -3776.9117759405108
     w(1535) c_u_surrogate(2)_ -61.956910880344481
     w(1535) c_u_surrogate(3)_ -877.2560729966259
     w(1536) c_e_flow(364)_ -0.87875000000000003
     w(1536) c_e_flow(383)_ -0.02375
     w(1536) c_e_flow(384)_ 0.97624999999999995
     w(1536) c_e_flow(385)_ -0.02375
     w(1536) c_u_surrogate(0)_ -18779.136120662726
     w(1536) c_u_surrogate(1)_ -3233.0992152204917
     w(1536) c_u_surrogate(2)_ -66.676893465691165
     w(1536) c_u_surrogate(3)_ -1703.9773195632506
     w(1537) c_e_flow(364)_ -0.02375
     w(1537) c_e_flow(383)_ -0.02375
     w(1537) c_e_flow(384)_ 0.97624999999999995
     w(1537) c_e_flow(385)_ -0.87875000000000003
     w(1537) c_u_surrogate(0)_ -26557.708991491701
     w(1537) c_u_surrogate(1)_ -2286.1463793313146
     w(1537) c_u_surrogate(2)_ -66.676893465691165
     w(1537) c_u_surrogate(3)_ -1703.9773195632506
     w(1538) c_e_flow(364)_ -0.02375
     w(1538) c_e_flow(383)_ -0.02375
     w(1538) c_e_flow(384)_ 0.12124999999999997
     w(1538) c_e_flow(385)_ -0.02375
     w(1538) c_u_surrogate(0)_ -26557.708991491701
     w(1538) c_u_surrogate(1)_ -3233.0992152204917
     w(1538) c_u_surrogate(2)_ -47.14768351804323
     w(1538) c_u_surrogate(3)_ -1703.9773195632506
     w(1539) c_e_flow(364)_ -0.02375
     w(1539) c_e_flow(383)_ -0.87875000000000003
     w(1539) c_e_flow(384)_ 0.97624999999999995
     w(1539) c_e_flow(385)_ -0.02375
     w(1539) c_u_surrogate(0)_ -26557.708991491701
     w(1539) c_u_surrogate(1)_ -3233.0992152204917
     w(1539) c_u_surrogate(2)_ -66.676893465691165
     w(1539) c_u_surrogate(3)_ -1204.8939176512511
     w(1540) c_e_flow(365)_ -0.87875000000000003
     w(1540) c_e_flow(384)_ -0.02375
     w(1540) c_e_flow(385)_ 0.97624999999999995
     w(1540) c_e_flow(386)_ -0.02375
     w(1540) c_u_surrogate(0)_ -20543.439291488365
     w(1540) c_u_surrogate(1)_ -2825.9520006545245
     w(1540) c_u_surrogate(2)_ -72.941199438364976
     w(1540) c_u_surrogate(3)_ -2343.1042205309818
     w(1541) c_e_flow(365)_ -0.02375
     w(1541) c_e_flow(384)_ -0.02375
     w(1541) c_e_flow(385)_ 0.97624999999999995
     w(1541) c_e_flow(386)_ -0.87875000000000003
     w(1541) c_u_surrogate(0)_ -29052.810463811169
     w(1541) c_u_surrogate(1)_ -1998.249822970505
     w(1541) c_u_surrogate(2)_ -72.941199438364976
     w(1541) c_u_surrogate(3)_ -2343.1042205309818
     w(1542) c_e_flow(365)_ -0.02375
     w(1542) c_e_flow(384)_ -0.02375
     w(1542) c_e_flow(385)_ 0.12124999999999997
     w(1542) c_e_flow(386)_ -0.02375
     w(1542) c_u_surrogate(0)_ -29052.810463811169
     w(1542) c_u_surrogate(1)_ -2825.9520006545245
     w(1542) c_u_surrogate(2)_ -51.577216750748271
     w(1542) c_u_surrogate(3)_ -2343.1042205309818
     w(1543) c_e_flow(365)_ -0.02375
     w(1543) c_e_flow(384)_ -0.87875000000000003
     w(1543) c_e_flow(385)_ 0.97624999999999995
     w(1543) c_e_flow(386)_ -0.02375
     w(1543) c_u_surrogate(0)_ -29052.810463811169
     w(1543) c_u_surrogate(1)_ -2825.9520006545245
     w(1543) c_u_surrogate(2)_ -72.941199438364976
     w(1543) c_u_surrogate(3)_ -1656.824883364277
     w(1544) c_e_flow(366)_ -0.87875000000000003
     w(1544) c_e_flow(385)_ -0.02375
     w(1544) c_e_flow(386)_ 0.97624999999999995
     w(1544) c_e_flow(387)_ -0.02375
     w(1544) c_u_surrogate(0)_ -22819.695523239734
     w(1544) c_u_surrogate(1)_ -2515.284903869665
     w(1544) c_u_surrogate(2)_ -81.023237573128014
     w(1544) c_u_surrogate(3)_ -3226.6378137696324
     w(1545) c_e_flow(366)_ -0.02375
     w(1545) c_e_flow(385)_ -0.02375
     w(1545) c_e_flow(386)_ 0.97624999999999995
     w(1545) c_e_flow(387)_ -0.87875000000000003
     w(1545) c_u_surrogate(0)_ -32271.922898190238
     w(1545) c_u_surrogate(1)_ -1778.5750121423935
     w(1545) c_u_surrogate(2)_ -81.023237573128014
     w(1545) c_u_surrogate(3)_ -3226.6378137696324
     w(1546) c_e_flow(366)_ -0.02375
     w(1546) c_e_flow(385)_ -0.02375
     w(1546) c_e_flow(386)_ 0.12124999999999997
     w(1546) c_e_flow(387)_ -0.02375
     w(1546) c_u_surrogate(0)_ -32271.922898190238
     w(1546) c_u_surrogate(1)_ -2515.284903869665
     w(1546) c_u_surrogate(2)_ -57.292080721647487
     w(1546) c_u_surrogate(3)_ -3226.6378137696324
     w(1547) c_e_flow(366)_ -0.02375
     w(1547) c_e_flow(385)_ -0.87875000000000003
     w(1547) c_e_flow(386)_ 0.97624999999999995
     w(1547) c_e_flow(387)_ -0.02375
     w(1547) c_u_surrogate(0)_ -32271.922898190238
     w(1547) c_u_surrogate(1)_ -2515.284903869665
     w(1547) c_u_surrogate(2)_ -81.023237573128014
     w(1547) c_u_surrogate(3)_ -2281.5774785494432
     w(1548) c_e_flow(367)_ -0.87875000000000003
     w(1548) c_e_flow(386)_ -0.02375
     w(1548) c_e_flow(387)_ 0.97624999999999995
     w(1548) c_e_flow(388)_ -0.02375
     w(1548) c_u_surrogate(0)_ -25709.400868676566
     w(1548) c_u_surrogate(1)_ -2274.935542213118
     w(1548) c_u_surrogate(2)_ -91.283378094338005
     w(1548) c_u_surrogate(3)_ -4451.079211668135
     w(1549) c_e_flow(367)_ -0.02375
     w(1549) c_e_flow(386)_ -0.02375
     w(1549) c_e_flow(387)_ 0.97624999999999995
     w(1549) c_e_flow(388)_ -0.87875000000000003
     w(1549) c_u_surrogate(0)_ -36358.583388969033
     w(1549) c_u_surrogate(1)_ -1608.6223486611909
     w(1549) c_u_surrogate(2)_ -91.283378094338005
     w(1549) c_u_surrogate(3)_ -4451.079211668135
     w(1550) c_e_flow(367)_ -0.02375
     w(1550) c_e_flow(386)_ -0.02375
     w(1550) c_e_flow(387)_ 0.12124999999999997
     w(1550) c_e_flow(388)_ -0.02375
     w(1550) c_u_surrogate(0)_ -36358.583388969033
     w(1550) c_u_surrogate(1)_ -2274.935542213118
     w(1550) c_u_surrogate(2)_ -64.547095660121954
     w(1550) c_u_surrogate(3)_ -4451.079211668135
     w(1551) c_e_flow(367)_ -0.02375
     w(1551) c_e_flow(386)_ -0.87875000000000003
     w(1551) c_e_flow(387)_ 0.97624999999999995
     w(1551) c_e_flow(388)_ -0.02375
     w(1551) c_u_surrogate(0)_ -36358.583388969033
     w(1551) c_u_surrogate(1)_ -2274.935542213118
     w(1551) c_u_surrogate(2)_ -91.283378094338005
     w(1551) c_u_surrogate(3)_ -3147.3882941690104
     w(1552) c_e_flow(368)_ -0.87875000000000003
     w(1552) c_e_flow(387)_ -0.02375
     w(1552) c_e_flow(388)_ 0.97624999999999995
     w(1552) c_e_flow(389)_ -0.02375
     w(1552) c_u_surrogate(0)_ -29344.236769213832
     w(1552) c_u_surrogate(1)_ -2087.1003724040288
     w(1552) c_u_surrogate(2)_ -104.18916697345074
     w(1552) c_u_surrogate(3)_ -6152.5733054481589
     w(1553) c_e_flow(368)_ -0.02375
     w(1553) c_e_flow(387)_ -0.02375
     w(1553) c_e_flow(388)_ 0.97624999999999995
     w(1553) c_e_flow(389)_ -0.87875000000000003
     w(1553) c_u_surrogate(0)_ -41499.017616509453
     w(1553) c_u_surrogate(1)_ -1475.8028263438575
     w(1553) c_u_surrogate(2)_ -104.18916697345074
     w(1553) c_u_surrogate(3)_ -6152.5733054481589
     w(1554) c_e_flow(368)_ -0.02375
     w(1554) c_e_flow(387)_ -0.02375
     w(1554) c_e_flow(388)_ 0.12124999999999997
     w(1554) c_e_flow(389)_ -0.02375
     w(1554) c_u_surrogate(0)_ -41499.017616509453
     w(1554) c_u_surrogate(1)_ -2087.1003724040288
     w(1554) c_u_surrogate(2)_ -73.672866493104493
     w(1554) c_u_surrogate(3)_ -6152.5733054481589
     w(1555) c_e_flow(368)_ -0.02375
     w(1555) c_e_flow(387)_ -0.87875000000000003
     w(1555) c_e_flow(388)_ 0.97624999999999995
     w(1555) c_e_flow(389)_ -0.02375
     w(1555) c_u_surrogate(0)_ -41499.017616509453
     w(1555) c_u_surrogate(1)_ -2087.1003724040288
     w(1555) c_u_surrogate(2)_ -104.18916697345074
     w(1555) c_u_surrogate(3)_ -4350.5263060297248
     w(1556) c_e_flow(369)_ -0.87875000000000003
     w(1556) c_e_flow(388)_ -0.02375
     w(1556) c_e_flow(389)_ 0.97624999999999995
     w(1556) c_e_flow(390)_ -0.02375
     w(1556) c_u_surrogate(0)_ -33893.38467107308
     w(1556) c_u_surrogate(1)_ -1939.1265791658045
     w(1556) c_u_surrogate(2)_ -120.34129708545275
     w(1556) c_u_surrogate(3)_ -8523.8019975781335
     w(1557) c_e_flow(369)_ -0.02375
     w(1557) c_e_flow(388)_ -0.02375
     w(1557) c_e_flow(389)_ 0.97624999999999995
     w(1557) c_e_flow(390)_ -0.87875000000000003
     w(1557) c_u_surrogate(0)_ -47932.484276559917
     w(1557) c_u_surrogate(1)_ -1371.169553707213
     w(1557) c_u_surrogate(2)_ -120.34129708545275
     w(1557) c_u_surrogate(3)_ -8523.8019975781335
     w(1558) c_e_flow(369)_ -0.02375
     w(1558) c_e_flow(388)_ -0.02375
     w(1558) c_e_flow(389)_ 0.12124999999999997
     w(1558) c_e_flow(390)_ -0.02375
     w(1558) c_u_surrogate(0)_ -47932.484276559917
     w(1558) c_u_surrogate(1)_ -1939.1265791658045
     w(1558) c_u_surrogate(2)_ -85.094147225908543
     w(1558) c_u_surrogate(3)_ -8523.8019975781335
     w(1559) c_e_flow(369)_ -0.02375
     w(1559) c_e_flow(388)_ -0.87875000000000003
     w(1559) c_e_flow(389)_ 0.97624999999999995
     w(1559) c_e_flow(390)_ -0.02375
     w(1559) c_u_surrogate(0)_ -47932.484276559917
     w(1559) c_u_surrogate(1)_ -1939.1265791658045
     w(1559) c_u_surrogate(2)_ -120.34129708545275
     w(1559) c_u_surrogate(3)_ -6027.2381939789384
     w(1560) c_e_flow(370)_ -0.87875000000000003
     w(1560) c_e_flow(389)_ -0.02375
     w(1560) c_e_flow(390)_ 0.97624999999999995
     w(1560) c_e_flow(391)_ -0.02375
     w(1560) c_u_surrogate(0)_ -39572.697046460031
     w(1560) c_u_surrogate(1)_ -1821.4892715637611
     w(1560) c_u_surrogate(2)_ -140.50617068660824
     w(1560) c_u_surrogate(3)_ -11838.262587304907
     w(1561) c_e_flow(370)_ -0.02375
     w(1561) c_e_flow(389)_ -0.02375
     w(1561) c_e_flow(390)_ 0.97624999999999995
     w(1561) c_e_flow(391)_ -0.87875000000000003
     w(1561) c_u_surrogate(0)_ -55964.244862785497
     w(1561) c_u_surrogate(1)_ -1287.9874157812803
     w(1561) c_u_surrogate(2)_ -140.50617068660824
     w(1561) c_u_surrogate(3)_ -11838.262587304907
     w(1562) c_e_flow(370)_ -0.02375
     w(1562) c_e_flow(389)_ -0.02375
     w(1562) c_e_flow(390)_ 0.12124999999999997
     w(1562) c_e_flow(391)_ -0.02375
     w(1562) c_u_surrogate(0)_ -55964.244862785497
     w(1562) c_u_surrogate(1)_ -1821.4892715637611
     w(1562) c_u_surrogate(2)_ -99.352866091055191
     w(1562) c_u_surrogate(3)_ -11838.262587304907
     w(1563) c_e_flow(370)_ -0.02375
     w(1563) c_e_flow(389)_ -0.87875000000000003
     w(1563) c_e_flow(390)_ 0.97624999999999995
     w(1563) c_e_flow(391)_ -0.02375
     w(1563) c_u_surrogate(0)_ -55964.244862785497
     w(1563) c_u_surrogate(1)_ -1821.4892715637611
     w(1563) c_u_surrogate(2)_ -140.50617068660824
     w(1563) c_u_surrogate(3)_ -8370.9157529503027
     w(1564) c_e_flow(371)_ -0.87875000000000003
     w(1564) c_e_flow(390)_ -0.02375
     w(1564) c_e_flow(391)_ 0.97624999999999995
     w(1564) c_e_flow(392)_ -0.02375
     w(1564) c_u_surrogate(0)_ -46655.656372008838
     w(1564) c_u_surrogate(1)_ -1726.2846323226686
     w(1564) c_u_surrogate(2)_ -165.6548101840238
     w(1564) c_u_surrogate(3)_ -16485.181536133765
     w(1565) c_e_flow(371)_ -0.02375
     w(1565) c_e_flow(390)_ -0.02375
     w(1565) c_e_flow(391)_ 0.97624999999999995
     w(1565) c_e_flow(392)_ -0.87875000000000003
     w(1565) c_u_surrogate(0)_ -65981.062002713617
     w(1565) c_u_surrogate(1)_ -1220.667569773485
     w(1565) c_u_surrogate(2)_ -165.6548101840238
     w(1565) c_u_surrogate(3)_ -16485.181536133765
     w(1566) c_e_flow(371)_ -0.02375
     w(1566) c_e_flow(390)_ -0.02375
     w(1566) c_e_flow(391)_ 0.12124999999999997
     w(1566) c_e_flow(392)_ -0.02375
     w(1566) c_u_surrogate(0)_ -65981.062002713617
     w(1566) c_u_surrogate(1)_ -1726.2846323226686
     w(1566) c_u_surrogate(2)_ -117.13563961729358
     w(1566) c_u_surrogate(3)_ -16485.181536133765
     w(1567) c_e_flow(371)_ -0.02375
     w(1567) c_e_flow(390)_ -0.87875000000000003
     w(1567) c_e_flow(391)_ 0.97624999999999995
     w(1567) c_e_flow(392)_ -0.02375
     w(1567) c_u_surrogate(0)_ -65981.062002713617
     w(1567) c_u_surrogate(1)_ -1726.2846323226686
     w(1567) c_u_surrogate(2)_ -165.6548101840238
     w(1567) c_u_surrogate(3)_ -11656.783653291452
     w(1568) c_e_flow(372)_ -0.87875000000000003
     w(1568) c_e_flow(391)_ -0.02375
     w(1568) c_e_flow(392)_ 0.97624999999999995
     w(1568) c_e_flow(393)_ -0.02375
     w(1568) c_u_surrogate(0)_ -55484.943257146413
     w(1568) c_u_surrogate(1)_ -1645.7904192402475
     w(1568) c_u_surrogate(2)_ -197.00393174295343
     w(1568) c_u_surrogate(3)_ -23019.660014644782
     w(1569) c_e_flow(372)_ -0.02375
     w(1569) c_e_flow(391)_ -0.02375
     w(1569) c_e_flow(392)_ 0.97624999999999995
     w(1569) c_e_flow(393)_ -0.87875000000000003
     w(1569) c_u_surrogate(0)_ -78467.55926175807
     w(1569) c_u_surrogate(1)_ -1163.7495658566299
     w(1569) c_u_surrogate(2)_ -197.00393174295343
     w(1569) c_u_surrogate(3)_ -23019.660014644782
     w(1570) c_e_flow(372)_ -0.02375
     w(1570) c_e_flow(391)_ -0.02375
     w(1570) c_e_flow(392)_ 0.12124999999999997
     w(1570) c_e_flow(393)_ -0.02375
     w(1570) c_u_surrogate(0)_ -78467.55926175807
     w(1570) c_u_surrogate(1)_ -1645.7904192402475
     w(1570) c_u_surrogate(2)_ -139.30281605585412
     w(1570) c_u_surrogate(3)_ -23019.660014644782
     w(1571) c_e_flow(372)_ -0.02375
     w(1571) c_e_flow(391)_ -0.87875000000000003
     w(1571) c_e_flow(392)_ 0.97624999999999995
     w(1571) c_e_flow(393)_ -0.02375
     w(1571) c_u_surrogate(0)_ -78467.55926175807
     w(1571) c_u_surrogate(1)_ -1645.7904192402475
     w(1571) c_u_surrogate(2)_ -197.00393174295343
     w(1571) c_u_surrogate(3)_ -16277.357696964144
     w(1572) c_e_flow(373)_ -0.87875000000000003
     w(1572) c_e_flow(392)_ -0.02375
     w(1572) c_e_flow(393)_ 0.97624999999999995
     w(1572) c_e_flow(394)_ -0.02375
     w(1572) c_u_surrogate(0)_ -66479.900052468569
     w(1572) c_u_surrogate(1)_ -1570.752367213348
     w(1572) c_u_surrogate(2)_ -236.04244545258732
     w(1572) c_u_surrogate(3)_ -32234.3241915668
     w(1573) c_e_flow(373)_ -0.02375
     w(1573) c_e_flow(392)_ -0.02375
     w(1573) c_e_flow(393)_ 0.97624999999999995
     w(1573) c_e_flow(394)_ -0.87875000000000003
     w(1573) c_u_surrogate(0)_ -94016.776279408878
     w(1573) c_u_surrogate(1)_ -1110.6896504213805
     w(1573) c_u_surrogate(2)_ -236.04244545258732
     w(1573) c_u_surrogate(3)_ -32234.3241915668
     w(1574) c_e_flow(373)_ -0.02375
     w(1574) c_e_flow(392)_ -0.02375
     w(1574) c_e_flow(393)_ 0.12124999999999997
     w(1574) c_e_flow(394)_ -0.02375
     w(1574) c_u_surrogate(0)_ -94016.776279408878
     w(1574) c_u_surrogate(1)_ -1570.752367213348
     w(1574) c_u_surrogate(2)_ -166.90721382738022
     w(1574) c_u_surrogate(3)_ -32234.3241915668
     w(1575) c_e_flow(373)_ -0.02375
     w(1575) c_e_flow(392)_ -0.87875000000000003
     w(1575) c_e_flow(393)_ 0.97624999999999995
     w(1575) c_e_flow(394)_ -0.02375
     w(1575) c_u_surrogate(0)_ -94016.776279408878
     w(1575) c_u_surrogate(1)_ -1570.752367213348
     w(1575) c_u_surrogate(2)_ -236.04244545258732
     w(1575) c_u_surrogate(3)_ -22793.109222822462
     w(1576) c_e_flow(374)_ -0.87875000000000003
     w(1576) c_e_flow(393)_ -0.02375
     w(1576) c_e_flow(394)_ 0.97624999999999995
     w(1576) c_e_flow(395)_ -0.02375
     w(1576) c_u_surrogate(0)_ -80124.564770108671
     w(1576) c_u_surrogate(1)_ -1488.4083460009372
     w(1576) c_u_surrogate(2)_ -284.4889687594889
     w(1576) c_u_surrogate(3)_ -45260.314743500981
     w(1577) c_e_flow(374)_ -0.02375
     w(1577) c_e_flow(393)_ -0.02375
     w(1577) c_e_flow(394)_ 0.97624999999999995
     w(1577) c_e_flow(395)_ -0.87875000000000003
     w(1577) c_u_surrogate(0)_ -113313.24617712919
     w(1577) c_u_surrogate(1)_ -1052.463634631916
     w(1577) c_u_surrogate(2)_ -284.4889687594889
     w(1577) c_u_surrogate(3)_ -45260.314743500981
     w(1578) c_e_flow(374)_ -0.02375
     w(1578) c_e_flow(393)_ -0.02375
     w(1578) c_e_flow(394)_ 0.12124999999999997
     w(1578) c_e_flow(395)_ -0.02375
     w(1578) c_u_surrogate(0)_ -113313.24617712919
     w(1578) c_u_surrogate(1)_ -1488.4083460009372
     w(1578) c_u_surrogate(2)_ -201.16407898260246
     w(1578) c_u_surrogate(3)_ -45260.314743500981
     w(1579) c_e_flow(374)_ -0.02375
     w(1579) c_e_flow(393)_ -0.87875000000000003
     w(1579) c_e_flow(394)_ 0.97624999999999995
     w(1579) c_e_flow(395)_ -0.02375
     w(1579) c_u_surrogate(0)_ -113313.24617712919
     w(1579) c_u_surrogate(1)_ -1488.4083460009372
     w(1579) c_u_surrogate(2)_ -284.4889687594889
     w(1579) c_u_surrogate(3)_ -32003.875473767021
     w(1580) c_e_flow(375)_ -0.87875000000000003
     w(1580) c_e_flow(394)_ -0.02375
     w(1580) c_e_flow(395)_ 0.97624999999999995
     w(1580) c_e_flow(396)_ -0.02375
     w(1580) c_u_surrogate(0)_ -96890.779571695472
     w(1580) c_u_surrogate(1)_ -1381.6745324151163
     w(1580) c_u_surrogate(2)_ -344.01881672295553
     w(1580) c_u_surrogate(3)_ -63705.050271453212
     w(1581) c_e_flow(375)_ -0.02375
     w(1581) c_e_flow(394)_ -0.02375
     w(1581) c_e_flow(395)_ 0.97624999999999995
     w(1581) c_e_flow(396)_ -0.87875000000000003
     w(1581) c_u_surrogate(0)_ -137024.25453919373
     w(1581) c_u_surrogate(1)_ -976.99143126348088
     w(1581) c_u_surrogate(2)_ -344.01881672295553
     w(1581) c_u_surrogate(3)_ -63705.050271453212
     w(1582) c_e_flow(375)_ -0.02375
     w(1582) c_e_flow(394)_ -0.02375
     w(1582) c_e_flow(395)_ 0.12124999999999997
     w(1582) c_e_flow(396)_ -0.02375
     w(1582) c_u_surrogate(0)_ -137024.25453919373
     w(1582) c_u_surrogate(1)_ -1381.6745324151163
     w(1582) c_u_surrogate(2)_ -243.25803816057393
     w(1582) c_u_surrogate(3)_ -63705.050271453212
     w(1583) c_e_flow(375)_ -0.02375
     w(1583) c_e_flow(394)_ -0.87875000000000003
     w(1583) c_e_flow(395)_ 0.97624999999999995
     w(1583) c_e_flow(396)_ -0.02375
     w(1583) c_u_surrogate(0)_ -137024.25453919373
     w(1583) c_u_surrogate(1)_ -1381.6745324151163
     w(1583) c_u_surrogate(2)_ -344.01881672295553
     w(1583) c_u_surrogate(3)_ -45046.273042774475
     w(1584) c_e_flow(376)_ -0.87875000000000003
     w(1584) c_e_flow(395)_ -0.02375
     w(1584) c_e_flow(396)_ 0.97624999999999995
     w(1584) c_e_flow(397)_ -0.02375
     w(1584) c_u_surrogate(0)_ -116973.83967271986
     w(1584) c_u_surrogate(1)_ -1233.81627583213
     w(1584) c_u_surrogate(2)_ -415.32540133989585
     w(1584) c_u_surrogate(3)_ -89825.710001094005
     w(1585) c_e_flow(376)_ -0.02375
     w(1585) c_e_flow(395)_ -0.02375
     w(1585) c_e_flow(396)_ 0.97624999999999995
     w(1585) c_e_flow(397)_ -0.87875000000000003
     w(1585) c_u_surrogate(0)_ -165425.9905080164
     w(1585) c_u_surrogate(1)_ -872.43985537923083
     w(1585) c_u_surrogate(2)_ -415.32540133989585
     w(1585) c_u_surrogate(3)_ -89825.710001094005
     w(1586) c_e_flow(376)_ -0.02375
     w(1586) c_e_flow(395)_ -0.02375
     w(1586) c_e_flow(396)_ 0.12124999999999997
     w(1586) c_e_flow(397)_ -0.02375
     w(1586) c_u_surrogate(0)_ -165425.9905080164
     w(1586) c_u_surrogate(1)_ -1233.81627583213
     w(1586) c_u_surrogate(2)_ -293.6794076864648
     w(1586) c_u_surrogate(3)_ -89825.710001094005
     w(1587) c_e_flow(376)_ -0.02375
     w(1587) c_e_flow(395)_ -0.87875000000000003
     w(1587) c_e_flow(396)_ 0.97624999999999995
     w(1587) c_e_flow(397)_ -0.02375
     w(1587) c_u_surrogate(0)_ -165425.9905080164
     w(1587) c_u_surrogate(1)_ -1233.81627583213
     w(1587) c_u_surrogate(2)_ -415.32540133989585
     w(1587) c_u_surrogate(3)_ -63516.368666669849
     w(1588) c_e_flow(377)_ -0.87875000000000003
     w(1588) c_e_flow(396)_ -0.02375
     w(1588) c_e_flow(397)_ 0.97624999999999995
     w(1588) c_e_flow(398)_ -0.02375
     w(1588) c_u_surrogate(0)_ -139574.14398108915
     w(1588) c_u_surrogate(1)_ -1041.9622950607211
     w(1588) c_u_surrogate(2)_ -495.56967205495158
     w(1588) c_u_surrogate(3)_ -126702.73419410102
     w(1589) c_e_flow(377)_ -0.02375
     w(1589) c_e_flow(396)_ -0.02375
     w(1589) c_e_flow(397)_ 0.97624999999999995
     w(1589) c_e_flow(398)_ -0.87875000000000003
     w(1589) c_u_surrogate(0)_ -197387.64737467139
     w(1589) c_u_surrogate(1)_ -736.77860457813415
     w(1589) c_u_surrogate(2)_ -495.56967205495158
     w(1589) c_u_surrogate(3)_ -126702.73419410102
     w(1590) c_e_flow(377)_ -0.02375
     w(1590) c_e_flow(396)_ -0.02375
     w(1590) c_e_flow(397)_ 0.12124999999999997
     w(1590) c_e_flow(398)_ -0.02375
     w(1590) c_u_surrogate(0)_ -197387.64737467139
     w(1590) c_u_surrogate(1)_ -1041.9622950607211
     w(1590) c_u_surrogate(2)_ -350.42067566044977
     w(1590) c_u_surrogate(3)_ -126702.73419410102
     w(1591) c_e_flow(377)_ -0.02375
     w(1591) c_e_flow(396)_ -0.87875000000000003
     w(1591) c_e_flow(397)_ 0.97624999999999995
     w(1591) c_e_flow(398)_ -0.02375
     w(1591) c_u_surrogate(0)_ -197387.64737467139
     w(1591) c_u_surrogate(1)_ -1041.9622950607211
     w(1591) c_u_surrogate(2)_ -495.56967205495158
     w(1591) c_u_surrogate(3)_ -89592.36254352548
     w(1592) c_e_flow(378)_ -0.87875000000000003
     w(1592) c_e_flow(397)_ -0.02375
     w(1592) c_e_flow(398)_ 0.97624999999999995
     w(1592) c_e_flow(399)_ -0.02375
     w(1592) c_u_surrogate(0)_ -161469.16890811414
     w(1592) c_u_surrogate(1)_ -827.66744206071132
     w(1592) c_u_surrogate(2)_ -573.3097893376405
     w(1592) c_u_surrogate(3)_ -178270.50142522226
     w(1593) c_e_flow(378)_ -0.02375
     w(1593) c_e_flow(397)_ -0.02375
     w(1593) c_e_flow(398)_ 0.97624999999999995
     w(1593) c_e_flow(399)_ -0.87875000000000003
     w(1593) c_u_surrogate(0)_ -228351.88857496713
     w(1593) c_u_surrogate(1)_ -585.24926084845288
     w(1593) c_u_surrogate(2)_ -573.3097893376405
     w(1593) c_u_surrogate(3)_ -178270.50142522226
     w(1594) c_e_flow(378)_ -0.02375
     w(1594) c_e_flow(397)_ -0.02375
     w(1594) c_e_flow(398)_ 0.12124999999999997
     w(1594) c_e_flow(399)_ -0.02375
     w(1594) c_u_surrogate(0)_ -228351.88857496713
     w(1594) c_u_surrogate(1)_ -827.66744206071132
     w(1594) c_u_surrogate(2)_ -405.39123976127661
     w(1594) c_u_surrogate(3)_ -178270.50142522226
     w(1595) c_e_flow(378)_ -0.02375
     w(1595) c_e_flow(397)_ -0.87875000000000003
     w(1595) c_e_flow(398)_ 0.97624999999999995
     w(1595) c_e_flow(399)_ -0.02375
     w(1595) c_u_surrogate(0)_ -228351.88857496713
     w(1595) c_u_surrogate(1)_ -827.66744206071132
     w(1595) c_u_surrogate(2)_ -573.3097893376405
     w(1595) c_u_surrogate(3)_ -126056.28044330073
     w(1596) c_e_flow(379)_ -0.87875000000000003
     w(1596) c_e_flow(398)_ -0.02375
     w(1596) c_e_flow(399)_ 0.95250000000000001
     w(1596) c_u_surrogate(0)_ -175925.03011130341
     w(1596) c_u_surrogate(1)_ -624.63653361419438
     w(1596) c_u_surrogate(2)_ -624.63653361419517
     w(1596) c_u_surrogate(3)_ -248795.56354429992
     w(1597) c_e_flow(379)_ -0.02375
     w(1597) c_e_flow(398)_ -0.02375
     w(1597) c_e_flow(399)_ 0.097500000000000031
     w(1597) c_u_surrogate(0)_ -248795.56354430038
     w(1597) c_u_surrogate(1)_ -441.68472869545565
     w(1597) c_u_surrogate(2)_ -624.63653361419517
     w(1597) c_u_surrogate(3)_ -248795.56354429992
     w(1598) c_e_flow(379)_ -0.02375
     w(1598) c_e_flow(398)_ -0.02375
     w(1598) c_e_flow(399)_ 0.097500000000000031
     w(1598) c_u_surrogate(0)_ -248795.56354430038
     w(1598) c_u_surrogate(1)_ -624.63653361419438
     w(1598) c_u_surrogate(2)_ -441.68472869545622
     w(1598) c_u_surrogate(3)_ -248795.56354429992
     w(1599) c_e_flow(379)_ -0.02375
     w(1599) c_e_flow(398)_ -0.87875000000000003
     w(1599) c_e_flow(399)_ 0.95250000000000001
     w(1599) c_u_surrogate(0)_ -248795.56354430038
     w(1599) c_u_surrogate(1)_ -624.63653361419438
     w(1599) c_u_surrogate(2)_ -624.63653361419517
     w(1599) c_u_surrogate(3)_ -175925.03011130306
     z worst_case 1
     z c_u_surrogate(0)_ 1
     z c_u_surrogate(1)_ 1
     z c_u_surrogate(2)_ 1
     z c_u_surrogate(3)_ 1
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
     RHS c_e_flow(9)_ 0
     RHS c_e_flow(10)_ 0
     RHS c_e_flow(11)_ 0
     RHS c_e_flow(12)_ 0
     RHS c_e_flow(13)_ 0
     RHS c_e_flow(14)_ 0
     RHS c_e_flow(15)_ 0
     RHS c_e_flow(16)_ 0
     RHS c_e_flow(17)_ 0
     RHS c_e_flow(18)_ 0
     RHS c_e_flow(19)_ 0
     RHS c_e_flow(20)_ 0
     RHS c_e_flow(21)_ 0
     RHS c_e_flow(22)_ 0
     RHS c_e_flow(23)_ 0
     RHS c_e_flow(24)_ 0
     RHS c_e_flow(25)_ 0
     RHS c_e_flow(26)_ 0
     RHS c_e_flow(27)_ 0
     RHS c_e_flow(28)_ 0
     RHS c_e_flow(29)_ 0
     RHS c_e_flow(30)_ 0
     RHS c_e_flow(31)_ 0
     RHS c_e_flow(32)_ 0
     RHS c_e_flow(33)_ 0
     RHS c_e_flow(34)_ 0
     RHS c_e_flow(35)_ 0
     RHS c_e_flow(36)_ 0
     RHS c_e_flow(37)_ 0
     RHS c_e_flow(38)_ 0
     RHS c_e_flow(39)_ 0
     RHS c_e_flow(40)_ 0
     RHS c_e_flow(41)_ 0
     RHS c_e_flow(42)_ 0
     RHS c_e_flow(43)_ 0
     RHS c_e_flow(44)_ 0
     RHS c_e_flow(45)_ 0
     RHS c_e_flow(46)_ 0
     RHS c_e_flow(47)_ 0
     RHS c_e_flow(48)_ 0
     RHS c_e_flow(49)_ 0
     RHS c_e_flow(50)_ 0
     RHS c_e_flow(51)_ 0
     RHS c_e_flow(52)_ 0
     RHS c_e_flow(53)_ 0
     RHS c_e_flow(54)_ 0
     RHS c_e_flow(55)_ 0
     RHS c_e_flow(56)_ 0
     RHS c_e_flow(57)_ 0
     RHS c_e_flow(58)_ 0
     RHS c_e_flow(59)_ 0
     RHS c_e_flow(60)_ 0
     RHS c_e_flow(61)_ 0
     RHS c_e_flow(62)_ 0
     RHS c_e_flow(63)_ 0
     RHS c_e_flow(64)_ 0
     RHS c_e_flow(65)_ 0
     RHS c_e_flow(66)_ 0
     RHS c_e_flow(67)_ 0
     RHS c_e_flow(68)_ 0
     RHS c_e_flow(69)_ 0
     RHS c_e_flow(70)_ 0
     RHS c_e_flow(71)_ 0
     RHS c_e_flow(72)_ 0
     RHS c_e_flow(73)_ 0
     RHS c_e_flow(74)_ 0
     RHS c_e_flow(75)_ 0
     RHS c_e_flow(76)_ 0
     RHS c_e_flow(77)_ 0
     RHS c_e_flow(78)_ 0
     RHS c_e_flow(79)_ 0
     RHS c_e_flow(80)_ 0
     RHS c_e_flow(81)_ 0
     RHS c_e_flow(82)_ 0
     RHS c_e_flow(83)_ 0
     RHS c_e_flow(84)_ 0
     RHS c_e_flow(85)_ 0
     RHS c_e_flow(86)_ 0
     RHS c_e_flow(87)_ 0
     RHS c_e_flow(88)_ 0
     RHS c_e_flow(89)_ 0
     RHS c_e_flow(90)_ 0
     RHS c_e_flow(91)_ 0
     RHS c_e_flow(92)_ 0
     RHS c_e_flow(93)_ 0
     RHS c_e_flow(94)_ 0
     RHS c_e_flow(95)_ 0
     RHS c_e_flow(96)_ 0
     RHS c_e_flow(97)_ 0
     RHS c_e_flow(98)_ 0
     RHS c_e_flow(99)_ 0
     RHS c_e_flow(100)_ 0
     RHS c_e_flow(101)_ 0
     RHS c_e_flow(102)_ 0
     RHS c_e_flow(103)_ 0
     RHS c_e_flow(104)_ 0
     RHS c_e_flow(105)_ 0
     RHS c_e_flow(106)_ 0
     RHS c_e_flow(107)_ 0
     RHS c_e_flow(108)_ 0
     RHS c_e_flow(109)_ 0
     RHS c_e_flow(110)_ 0
     RHS c_e_flow(111)_ 0
     RHS c_e_flow(112)_ 0
     RHS c_e_flow(113)_ 0
     RHS c_e_flow(114)_ 0
     RHS c_e_flow(115)_ 0
     RHS c_e_flow(116)_ 0
     RHS c_e_flow(117)_ 0
     RHS c_e_flow(118)_ 0
     RHS c_e_flow(119)_ 0
     RHS c_e_flow(120)_ 0
     RHS c_e_flow(121)_ 0
     RHS c_e_flow(122)_ 0
     RHS c_e_flow(123)_ 0
     RHS c_e_flow(124)_ 0
     RHS c_e_flow(125)_ 0
     RHS c_e_flow(126)_ 0
     RHS c_e_flow(127)_ 0
     RHS c_e_flow(128)_ 0
     RHS c_e_flow(129)_ 0
     RHS c_e_flow(130)_ 0
     RHS c_e_flow(131)_ 0
     RHS c_e_flow(132)_ 0
     RHS c_e_flow(133)_ 0
     RHS c_e_flow(134)_ 0
     RHS c_e_flow(135)_ 0
     RHS c_e_flow(136)_ 0
     RHS c_e_flow(137)_ 0
     RHS c_e_flow(138)_ 0
     RHS c_e_flow(139)_ 0
     RHS c_e_flow(140)_ 0
     RHS c_e_flow(141)_ 0
     RHS c_e_flow(142)_ 0
     RHS c_e_flow(143)_ 0
     RHS c_e_flow(144)_ 0
     RHS c_e_flow(145)_ 0
     RHS c_e_flow(146)_ 0
     RHS c_e_flow(147)_ 0
     RHS c_e_flow(148)_ 0
     RHS c_e_flow(149)_ 0
     RHS c_e_flow(150)_ 0
     RHS c_e_flow(151)_ 0
     RHS c_e_flow(152)_ 0
     RHS c_e_flow(153)_ 0
     RHS c_e_flow(154)_ 0
     RHS c_e_flow(155)_ 0
     RHS c_e_flow(156)_ 0
     RHS c_e_flow(157)_ 0
     RHS c_e_flow(158)_ 0
     RHS c_e_flow(159)_ 0
     RHS c_e_flow(160)_ 0
     RHS c_e_flow(161)_ 0
     RHS c_e_flow(162)_ 0
     RHS c_e_flow(163)_ 0
     RHS c_e_flow(164)_ 0
     RHS c_e_flow(165)_ 0
     RHS c_e_flow(166)_ 0
     RHS c_e_flow(167)_ 0
     RHS c_e_flow(168)_ 0
     RHS c_e_flow(169)_ 0
     RHS c_e_flow(170)_ 0
     RHS c_e_flow(171)_ 0
     RHS c_e_flow(172)_ 0
     RHS c_e_flow(173)_ 0
     RHS c_e_flow(174)_ 0
     RHS c_e_flow(175)_ 0
     RHS c_e_flow(176)_ 0
     RHS c_e_flow(177)_ 0
     RHS c_e_flow(178)_ 0
     RHS c_e_flow(179)_ 0
     RHS c_e_flow(180)_ 0
     RHS c_e_flow(181)_ 0
     RHS c_e_flow(182)_ 0
     RHS c_e_flow(183)_ 0
     RHS c_e_flow(184)_ 0
     RHS c_e_flow(185)_ 0
     RHS c_e_flow(186)_ 0
     RHS c_e_flow(187)_ 0
     RHS c_e_flow(188)_ 0
     RHS c_e_flow(189)_ 0
     RHS c_e_flow(190)_ 0
     RHS c_e_flow(191)_ 0
     RHS c_e_flow(192)_ 0
     RHS c_e_flow(193)_ 0
     RHS c_e_flow(194)_ 0
     RHS c_e_flow(195)_ 0
     RHS c_e_flow(196)_ 0
     RHS c_e_flow(197)_ 0
     RHS c_e_flow(198)_ 0
     RHS c_e_flow(199)_ 0
     RHS c_e_flow(200)_ 0
     RHS c_e_flow(201)_ 0
     RHS c_e_flow(202)_ 0
     RHS c_e_flow(203)_ 0
     RHS c_e_flow(204)_ 0
     RHS c_e_flow(205)_ 0
     RHS c_e_flow(206)_ 0
     RHS c_e_flow(207)_ 0
     RHS c_e_flow(208)_ 0
     RHS c_e_flow(209)_ 0
     RHS c_e_flow(210)_ 0
     RHS c_e_flow(211)_ 0
     RHS c_e_flow(212)_ 0
     RHS c_e_flow(213)_ 0
     RHS c_e_flow(214)_ 0
     RHS c_e_flow(215)_ 0
     RHS c_e_flow(216)_ 0
     RHS c_e_flow(217)_ 0
     RHS c_e_flow(218)_ 0
     RHS c_e_flow(219)_ 0
     RHS c_e_flow(220)_ 0
     RHS c_e_flow(221)_ 0
     RHS c_e_flow(222)_ 0
     RHS c_e_flow(223)_ 0
     RHS c_e_flow(224)_ 0
     RHS c_e_flow(225)_ 0
     RHS c_e_flow(226)_ 0
     RHS c_e_flow(227)_ 0
     RHS c_e_flow(228)_ 0
     RHS c_e_flow(229)_ 0
     RHS c_e_flow(230)_ 0
     RHS c_e_flow(231)_ 0
     RHS c_e_flow(232)_ 0
     RHS c_e_flow(233)_ 0
     RHS c_e_flow(234)_ 0
     RHS c_e_flow(235)_ 0
     RHS c_e_flow(236)_ 0
     RHS c_e_flow(237)_ 0
     RHS c_e_flow(238)_ 0
     RHS c_e_flow(239)_ 0
     RHS c_e_flow(240)_ 0
     RHS c_e_flow(241)_ 0
     RHS c_e_flow(242)_ 0
     RHS c_e_flow(243)_ 0
     RHS c_e_flow(244)_ 0
     RHS c_e_flow(245)_ 0
     RHS c_e_flow(246)_ 0
     RHS c_e_flow(247)_ 0
     RHS c_e_flow(248)_ 0
     RHS c_e_flow(249)_ 0
     RHS c_e_flow(250)_ 0
     RHS c_e_flow(251)_ 0
     RHS c_e_flow(252)_ 0
     RHS c_e_flow(253)_ 0
     RHS c_e_flow(254)_ 0
     RHS c_e_flow(255)_ 0
     RHS c_e_flow(256)_ 0
     RHS c_e_flow(257)_ 0
     RHS c_e_flow(258)_ 0
     RHS c_e_flow(259)_ 0
     RHS c_e_flow(260)_ 0
     RHS c_e_flow(261)_ 0
     RHS c_e_flow(262)_ 0
     RHS c_e_flow(263)_ 0
     RHS c_e_flow(264)_ 0
     RHS c_e_flow(265)_ 0
     RHS c_e_flow(266)_ 0
     RHS c_e_flow(267)_ 0
     RHS c_e_flow(268)_ 0
     RHS c_e_flow(269)_ 0
     RHS c_e_flow(270)_ 0
     RHS c_e_flow(271)_ 0
     RHS c_e_flow(272)_ 0
     RHS c_e_flow(273)_ 0
     RHS c_e_flow(274)_ 0
     RHS c_e_flow(275)_ 0
     RHS c_e_flow(276)_ 0
     RHS c_e_flow(277)_ 0
     RHS c_e_flow(278)_ 0
     RHS c_e_flow(279)_ 0
     RHS c_e_flow(280)_ 0
     RHS c_e_flow(281)_ 0
     RHS c_e_flow(282)_ 0
     RHS c_e_flow(283)_ 0
     RHS c_e_flow(284)_ 0
     RHS c_e_flow(285)_ 0
     RHS c_e_flow(286)_ 0
     RHS c_e_flow(287)_ 0
     RHS c_e_flow(288)_ 0
     RHS c_e_flow(289)_ 0
     RHS c_e_flow(290)_ 0
     RHS c_e_flow(291)_ 0
     RHS c_e_flow(292)_ 0
     RHS c_e_flow(293)_ 0
     RHS c_e_flow(294)_ 0
     RHS c_e_flow(295)_ 0
     RHS c_e_flow(296)_ 0
     RHS c_e_flow(297)_ 0
     RHS c_e_flow(298)_ 0
     RHS c_e_flow(299)_ 0
     RHS c_e_flow(300)_ 0
     RHS c_e_flow(301)_ 0
     RHS c_e_flow(302)_ 0
     RHS c_e_flow(303)_ 0
     RHS c_e_flow(304)_ 0
     RHS c_e_flow(305)_ 0
     RHS c_e_flow(306)_ 0
     RHS c_e_flow(307)_ 0
     RHS c_e_flow(308)_ 0
     RHS c_e_flow(309)_ 0
     RHS c_e_flow(310)_ 0
     RHS c_e_flow(311)_ 0
     RHS c_e_flow(312)_ 0
     RHS c_e_flow(313)_ 0
     RHS c_e_flow(314)_ 0
     RHS c_e_flow(315)_ 0
     RHS c_e_flow(316)_ 0
     RHS c_e_flow(317)_ 0
     RHS c_e_flow(318)_ 0
     RHS c_e_flow(319)_ 0
     RHS c_e_flow(320)_ 0
     RHS c_e_flow(321)_ 0
     RHS c_e_flow(322)_ 0
     RHS c_e_flow(323)_ 0
     RHS c_e_flow(324)_ 0
     RHS c_e_flow(325)_ 0
     RHS c_e_flow(326)_ 0
     RHS c_e_flow(327)_ 0
     RHS c_e_flow(328)_ 0
     RHS c_e_flow(329)_ 0
     RHS c_e_flow(330)_ 0
     RHS c_e_flow(331)_ 0
     RHS c_e_flow(332)_ 0
     RHS c_e_flow(333)_ 0
     RHS c_e_flow(334)_ 0
     RHS c_e_flow(335)_ 0
     RHS c_e_flow(336)_ 0
     RHS c_e_flow(337)_ 0
     RHS c_e_flow(338)_ 0
     RHS c_e_flow(339)_ 0
     RHS c_e_flow(340)_ 0
     RHS c_e_flow(341)_ 0
     RHS c_e_flow(342)_ 0
     RHS c_e_flow(343)_ 0
     RHS c_e_flow(344)_ 0
     RHS c_e_flow(345)_ 0
     RHS c_e_flow(346)_ 0
     RHS c_e_flow(347)_ 0
     RHS c_e_flow(348)_ 0
     RHS c_e_flow(349)_ 0
     RHS c_e_flow(350)_ 0
     RHS c_e_flow(351)_ 0
     RHS c_e_flow(352)_ 0
     RHS c_e_flow(353)_ 0
     RHS c_e_flow(354)_ 0
     RHS c_e_flow(355)_ 0
     RHS c_e_flow(356)_ 0
     RHS c_e_flow(357)_ 0
     RHS c_e_flow(358)_ 0
     RHS c_e_flow(359)_ 0
     RHS c_e_flow(360)_ 0
     RHS c_e_flow(361)_ 0
     RHS c_e_flow(362)_ 0
     RHS c_e_flow(363)_ 0
     RHS c_e_flow(364)_ 0
     RHS c_e_flow(365)_ 0
     RHS c_e_flow(366)_ 0
     RHS c_e_flow(367)_ 0
     RHS c_e_flow(368)_ 0
     RHS c_e_flow(369)_ 0
     RHS c_e_flow(370)_ 0
     RHS c_e_flow(371)_ 0
     RHS c_e_flow(372)_ 0
     RHS c_e_flow(373)_ 0
     RHS c_e_flow(374)_ 0
     RHS c_e_flow(375)_ 0
     RHS c_e_flow(376)_ 0
     RHS c_e_flow(377)_ 0
     RHS c_e_flow(378)_ 0
     RHS c_e_flow(379)_ 0
     RHS c_e_flow(380)_ 0
     RHS c_e_flow(381)_ 0
     RHS c_e_flow(382)_ 0
     RHS c_e_flow(383)_ 0
     RHS c_e_flow(384)_ 0
     RHS c_e_flow(385)_ 0
     RHS c_e_flow(386)_ 0
     RHS c_e_flow(387)_ 0
     RHS c_e_flow(388)_ 0
     RHS c_e_flow(389)_ 0
     RHS c_e_flow(390)_ 0
     RHS c_e_flow(391)_ 0
     RHS c_e_flow(392)_ 0
     RHS c_e_flow(393)_ 0
     RHS c_e_flow(394)_ 0
     RHS c_e_flow(395)_ 0
     RHS c_e_flow(396)_ 0
     RHS c_e_flow(397)_ 0
     RHS c_e_flow(398)_ 0
     RHS c_e_flow(399)_ 0
     RHS c_u_surrogate(0)_ 0
     RHS c_u_surrogate(1)_ 0
     RHS c_u_surrogate(2)_ 0
     RHS c_u_surrogate(3)_ 0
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
 LO BOUND w(36) 0
 LO BOUND w(37) 0
 LO BOUND w(38) 0
 LO BOUND w(39) 0
 LO BOUND w(40) 0
 LO BOUND w(41) 0
 LO BOUND w(42) 0
 LO BOUND w(43) 0
 LO BOUND w(44) 0
 LO BOUND w(45) 0
 LO BOUND w(46) 0
 LO BOUND w(47) 0
 LO BOUND w(48) 0
 LO BOUND w(49) 0
 LO BOUND w(50) 0
 LO BOUND w(51) 0
 LO BOUND w(52) 0
 LO BOUND w(53) 0
 LO BOUND w(54) 0
 LO BOUND w(55) 0
 LO BOUND w(56) 0
 LO BOUND w(57) 0
 LO BOUND w(58) 0
 LO BOUND w(59) 0
 LO BOUND w(60) 0
 LO BOUND w(61) 0
 LO BOUND w(62) 0
 LO BOUND w(63) 0
 LO BOUND w(64) 0
 LO BOUND w(65) 0
 LO BOUND w(66) 0
 LO BOUND w(67) 0
 LO BOUND w(68) 0
 LO BOUND w(69) 0
 LO BOUND w(70) 0
 LO BOUND w(71) 0
 LO BOUND w(72) 0
 LO BOUND w(73) 0
 LO BOUND w(74) 0
 LO BOUND w(75) 0
 LO BOUND w(76) 0
 LO BOUND w(77) 0
 LO BOUND w(78) 0
 LO BOUND w(79) 0
 LO BOUND w(80) 0
 LO BOUND w(81) 0
 LO BOUND w(82) 0
 LO BOUND w(83) 0
 LO BOUND w(84) 0
 LO BOUND w(85) 0
 LO BOUND w(86) 0
 LO BOUND w(87) 0
 LO BOUND w(88) 0
 LO BOUND w(89) 0
 LO BOUND w(90) 0
 LO BOUND w(91) 0
 LO BOUND w(92) 0
 LO BOUND w(93) 0
 LO BOUND w(94) 0
 LO BOUND w(95) 0
 LO BOUND w(96) 0
 LO BOUND w(97) 0
 LO BOUND w(98) 0
 LO BOUND w(99) 0
 LO BOUND w(100) 0
 LO BOUND w(101) 0
 LO BOUND w(102) 0
 LO BOUND w(103) 0
 LO BOUND w(104) 0
 LO BOUND w(105) 0
 LO BOUND w(106) 0
 LO BOUND w(107) 0
 LO BOUND w(108) 0
 LO BOUND w(109) 0
 LO BOUND w(110) 0
 LO BOUND w(111) 0
 LO BOUND w(112) 0
 LO BOUND w(113) 0
 LO BOUND w(114) 0
 LO BOUND w(115) 0
 LO BOUND w(116) 0
 LO BOUND w(117) 0
 LO BOUND w(118) 0
 LO BOUND w(119) 0
 LO BOUND w(120) 0
 LO BOUND w(121) 0
 LO BOUND w(122) 0
 LO BOUND w(123) 0
 LO BOUND w(124) 0
 LO BOUND w(125) 0
 LO BOUND w(126) 0
 LO BOUND w(127) 0
 LO BOUND w(128) 0
 LO BOUND w(129) 0
 LO BOUND w(130) 0
 LO BOUND w(131) 0
 LO BOUND w(132) 0
 LO BOUND w(133) 0
 LO BOUND w(134) 0
 LO BOUND w(135) 0
 LO BOUND w(136) 0
 LO BOUND w(137) 0
 LO BOUND w(138) 0
 LO BOUND w(139) 0
 LO BOUND w(140) 0
 LO BOUND w(141) 0
 LO BOUND w(142) 0
 LO BOUND w(143) 0
 LO BOUND w(144) 0
 LO BOUND w(145) 0
 LO BOUND w(146) 0
 LO BOUND w(147) 0
 LO BOUND w(148) 0
 LO BOUND w(149) 0
 LO BOUND w(150) 0
 LO BOUND w(151) 0
 LO BOUND w(152) 0
 LO BOUND w(153) 0
 LO BOUND w(154) 0
 LO BOUND w(155) 0
 LO BOUND w(156) 0
 LO BOUND w(157) 0
 LO BOUND w(158) 0
 LO BOUND w(159) 0
 LO BOUND w(160) 0
 LO BOUND w(161) 0
 LO BOUND w(162) 0
 LO BOUND w(163) 0
 LO BOUND w(164) 0
 LO BOUND w(165) 0
 LO BOUND w(166) 0
 LO BOUND w(167) 0
 LO BOUND w(168) 0
 LO BOUND w(169) 0
 LO BOUND w(170) 0
 LO BOUND w(171) 0
 LO BOUND w(172) 0
 LO BOUND w(173) 0
 LO BOUND w(174) 0
 LO BOUND w(175) 0
 LO BOUND w(176) 0
 LO BOUND w(177) 0
 LO BOUND w(178) 0
 LO BOUND w(179) 0
 LO BOUND w(180) 0
 LO BOUND w(181) 0
 LO BOUND w(182) 0
 LO BOUND w(183) 0
 LO BOUND w(184) 0
 LO BOUND w(185) 0
 LO BOUND w(186) 0
 LO BOUND w(187) 0
 LO BOUND w(188) 0
 LO BOUND w(189) 0
 LO BOUND w(190) 0
 LO BOUND w(191) 0
 LO BOUND w(192) 0
 LO BOUND w(193) 0
 LO BOUND w(194) 0
 LO BOUND w(195) 0
 LO BOUND w(196) 0
 LO BOUND w(197) 0
 LO BOUND w(198) 0
 LO BOUND w(199) 0
 LO BOUND w(200) 0
 LO BOUND w(201) 0
 LO BOUND w(202) 0
 LO BOUND w(203) 0
 LO BOUND w(204) 0
 LO BOUND w(205) 0
 LO BOUND w(206) 0
 LO BOUND w(207) 0
 LO BOUND w(208) 0
 LO BOUND w(209) 0
 LO BOUND w(210) 0
 LO BOUND w(211) 0
 LO BOUND w(212) 0
 LO BOUND w(213) 0
 LO BOUND w(214) 0
 LO BOUND w(215) 0
 LO BOUND w(216) 0
 LO BOUND w(217) 0
 LO BOUND w(218) 0
 LO BOUND w(219) 0
 LO BOUND w(220) 0
 LO BOUND w(221) 0
 LO BOUND w(222) 0
 LO BOUND w(223) 0
 LO BOUND w(224) 0
 LO BOUND w(225) 0
 LO BOUND w(226) 0
 LO BOUND w(227) 0
 LO BOUND w(228) 0
 LO BOUND w(229) 0
 LO BOUND w(230) 0
 LO BOUND w(231) 0
 LO BOUND w(232) 0
 LO BOUND w(233) 0
 LO BOUND w(234) 0
 LO BOUND w(235) 0
 LO BOUND w(236) 0
 LO BOUND w(237) 0
 LO BOUND w(238) 0
 LO BOUND w(239) 0
 LO BOUND w(240) 0
 LO BOUND w(241) 0
 LO BOUND w(242) 0
 LO BOUND w(243) 0
 LO BOUND w(244) 0
 LO BOUND w(245) 0
 LO BOUND w(246) 0
 LO BOUND w(247) 0
 LO BOUND w(248) 0
 LO BOUND w(249) 0
 LO BOUND w(250) 0
 LO BOUND w(251) 0
 LO BOUND w(252) 0
 LO BOUND w(253) 0
 LO BOUND w(254) 0
 LO BOUND w(255) 0
 LO BOUND w(256) 0
 LO BOUND w(257) 0
 LO BOUND w(258) 0
 LO BOUND w(259) 0
 LO BOUND w(260) 0
 LO BOUND w(261) 0
 LO BOUND w(262) 0
 LO BOUND w(263) 0
 LO BOUND w(264) 0
 LO BOUND w(265) 0
 LO BOUND w(266) 0
 LO BOUND w(267) 0
 LO BOUND w(268) 0
 LO BOUND w(269) 0
 LO BOUND w(270) 0
 LO BOUND w(271) 0
 LO BOUND w(272) 0
 LO BOUND w(273) 0
 LO BOUND w(274) 0
 LO BOUND w(275) 0
 LO BOUND w(276) 0
 LO BOUND w(277) 0
 LO BOUND w(278) 0
 LO BOUND w(279) 0
 LO BOUND w(280) 0
 LO BOUND w(281) 0
 LO BOUND w(282) 0
 LO BOUND w(283) 0
 LO BOUND w(284) 0
 LO BOUND w(285) 0
 LO BOUND w(286) 0
 LO BOUND w(287) 0
 LO BOUND w(288) 0
 LO BOUND w(289) 0
 LO BOUND w(290) 0
 LO BOUND w(291) 0
 LO BOUND w(292) 0
 LO BOUND w(293) 0
 LO BOUND w(294) 0
 LO BOUND w(295) 0
 LO BOUND w(296) 0
 LO BOUND w(297) 0
 LO BOUND w(298) 0
 LO BOUND w(299) 0
 LO BOUND w(300) 0
 LO BOUND w(301) 0
 LO BOUND w(302) 0
 LO BOUND w(303) 0
 LO BOUND w(304) 0
 LO BOUND w(305) 0
 LO BOUND w(306) 0
 LO BOUND w(307) 0
 LO BOUND w(308) 0
 LO BOUND w(309) 0
 LO BOUND w(310) 0
 LO BOUND w(311) 0
 LO BOUND w(312) 0
 LO BOUND w(313) 0
 LO BOUND w(314) 0
 LO BOUND w(315) 0
 LO BOUND w(316) 0
 LO BOUND w(317) 0
 LO BOUND w(318) 0
 LO BOUND w(319) 0
 LO BOUND w(320) 0
 LO BOUND w(321) 0
 LO BOUND w(322) 0
 LO BOUND w(323) 0
 LO BOUND w(324) 0
 LO BOUND w(325) 0
 LO BOUND w(326) 0
 LO BOUND w(327) 0
 LO BOUND w(328) 0
 LO BOUND w(329) 0
 LO BOUND w(330) 0
 LO BOUND w(331) 0
 LO BOUND w(332) 0
 LO BOUND w(333) 0
 LO BOUND w(334) 0
 LO BOUND w(335) 0
 LO BOUND w(336) 0
 LO BOUND w(337) 0
 LO BOUND w(338) 0
 LO BOUND w(339) 0
 LO BOUND w(340) 0
 LO BOUND w(341) 0
 LO BOUND w(342) 0
 LO BOUND w(343) 0
 LO BOUND w(344) 0
 LO BOUND w(345) 0
 LO BOUND w(346) 0
 LO BOUND w(347) 0
 LO BOUND w(348) 0
 LO BOUND w(349) 0
 LO BOUND w(350) 0
 LO BOUND w(351) 0
 LO BOUND w(352) 0
 LO BOUND w(353) 0
 LO BOUND w(354) 0
 LO BOUND w(355) 0
 LO BOUND w(356) 0
 LO BOUND w(357) 0
 LO BOUND w(358) 0
 LO BOUND w(359) 0
 LO BOUND w(360) 0
 LO BOUND w(361) 0
 LO BOUND w(362) 0
 LO BOUND w(363) 0
 LO BOUND w(364) 0
 LO BOUND w(365) 0
 LO BOUND w(366) 0
 LO BOUND w(367) 0
 LO BOUND w(368) 0
 LO BOUND w(369) 0
 LO BOUND w(370) 0
 LO BOUND w(371) 0
 LO BOUND w(372) 0
 LO BOUND w(373) 0
 LO BOUND w(374) 0
 LO BOUND w(375) 0
 LO BOUND w(376) 0
 LO BOUND w(377) 0
 LO BOUND w(378) 0
 LO BOUND w(379) 0
 LO BOUND w(380) 0
 LO BOUND w(381) 0
 LO BOUND w(382) 0
 LO BOUND w(383) 0
 LO BOUND w(384) 0
 LO BOUND w(385) 0
 LO BOUND w(386) 0
 LO BOUND w(387) 0
 LO BOUND w(388) 0
 LO BOUND w(389) 0
 LO BOUND w(390) 0
 LO BOUND w(391) 0
 LO BOUND w(392) 0
 LO BOUND w(393) 0
 LO BOUND w(394) 0
 LO BOUND w(395) 0
 LO BOUND w(396) 0
 LO BOUND w(397) 0
 LO BOUND w(398) 0
 LO BOUND w(399) 0
 LO BOUND w(400) 0
 LO BOUND w(401) 0
 LO BOUND w(402) 0
 LO BOUND w(403) 0
 LO BOUND w(404) 0
 LO BOUND w(405) 0
 LO BOUND w(406) 0
 LO BOUND w(407) 0
 LO BOUND w(408) 0
 LO BOUND w(409) 0
 LO BOUND w(410) 0
 LO BOUND w(411) 0
 LO BOUND w(412) 0
 LO BOUND w(413) 0
 LO BOUND w(414) 0
 LO BOUND w(415) 0
 LO BOUND w(416) 0
 LO BOUND w(417) 0
 LO BOUND w(418) 0
 LO BOUND w(419) 0
 LO BOUND w(420) 0
 LO BOUND w(421) 0
 LO BOUND w(422) 0
 LO BOUND w(423) 0
 LO BOUND w(424) 0
 LO BOUND w(425) 0
 LO BOUND w(426) 0
 LO BOUND w(427) 0
 LO BOUND w(428) 0
 LO BOUND w(429) 0
 LO BOUND w(430) 0
 LO BOUND w(431) 0
 LO BOUND w(432) 0
 LO BOUND w(433) 0
 LO BOUND w(434) 0
 LO BOUND w(435) 0
 LO BOUND w(436) 0
 LO BOUND w(437) 0
 LO BOUND w(438) 0
 LO BOUND w(439) 0
 LO BOUND w(440) 0
 LO BOUND w(441) 0
 LO BOUND w(442) 0
 LO BOUND w(443) 0
 LO BOUND w(444) 0
 LO BOUND w(445) 0
 LO BOUND w(446) 0
 LO BOUND w(447) 0
 LO BOUND w(448) 0
 LO BOUND w(449) 0
 LO BOUND w(450) 0
 LO BOUND w(451) 0
 LO BOUND w(452) 0
 LO BOUND w(453) 0
 LO BOUND w(454) 0
 LO BOUND w(455) 0
 LO BOUND w(456) 0
 LO BOUND w(457) 0
 LO BOUND w(458) 0
 LO BOUND w(459) 0
 LO BOUND w(460) 0
 LO BOUND w(461) 0
 LO BOUND w(462) 0
 LO BOUND w(463) 0
 LO BOUND w(464) 0
 LO BOUND w(465) 0
 LO BOUND w(466) 0
 LO BOUND w(467) 0
 LO BOUND w(468) 0
 LO BOUND w(469) 0
 LO BOUND w(470) 0
 LO BOUND w(471) 0
 LO BOUND w(472) 0
 LO BOUND w(473) 0
 LO BOUND w(474) 0
 LO BOUND w(475) 0
 LO BOUND w(476) 0
 LO BOUND w(477) 0
 LO BOUND w(478) 0
 LO BOUND w(479) 0
 LO BOUND w(480) 0
 LO BOUND w(481) 0
 LO BOUND w(482) 0
 LO BOUND w(483) 0
 LO BOUND w(484) 0
 LO BOUND w(485) 0
 LO BOUND w(486) 0
 LO BOUND w(487) 0
 LO BOUND w(488) 0
 LO BOUND w(489) 0
 LO BOUND w(490) 0
 LO BOUND w(491) 0
 LO BOUND w(492) 0
 LO BOUND w(493) 0
 LO BOUND w(494) 0
 LO BOUND w(495) 0
 LO BOUND w(496) 0
 LO BOUND w(497) 0
 LO BOUND w(498) 0
 LO BOUND w(499) 0
 LO BOUND w(500) 0
 LO BOUND w(501) 0
 LO BOUND w(502) 0
 LO BOUND w(503) 0
 LO BOUND w(504) 0
 LO BOUND w(505) 0
 LO BOUND w(506) 0
 LO BOUND w(507) 0
 LO BOUND w(508) 0
 LO BOUND w(509) 0
 LO BOUND w(510) 0
 LO BOUND w(511) 0
 LO BOUND w(512) 0
 LO BOUND w(513) 0
 LO BOUND w(514) 0
 LO BOUND w(515) 0
 LO BOUND w(516) 0
 LO BOUND w(517) 0
 LO BOUND w(518) 0
 LO BOUND w(519) 0
 LO BOUND w(520) 0
 LO BOUND w(521) 0
 LO BOUND w(522) 0
 LO BOUND w(523) 0
 LO BOUND w(524) 0
 LO BOUND w(525) 0
 LO BOUND w(526) 0
 LO BOUND w(527) 0
 LO BOUND w(528) 0
 LO BOUND w(529) 0
 LO BOUND w(530) 0
 LO BOUND w(531) 0
 LO BOUND w(532) 0
 LO BOUND w(533) 0
 LO BOUND w(534) 0
 LO BOUND w(535) 0
 LO BOUND w(536) 0
 LO BOUND w(537) 0
 LO BOUND w(538) 0
 LO BOUND w(539) 0
 LO BOUND w(540) 0
 LO BOUND w(541) 0
 LO BOUND w(542) 0
 LO BOUND w(543) 0
 LO BOUND w(544) 0
 LO BOUND w(545) 0
 LO BOUND w(546) 0
 LO BOUND w(547) 0
 LO BOUND w(548) 0
 LO BOUND w(549) 0
 LO BOUND w(550) 0
 LO BOUND w(551) 0
 LO BOUND w(552) 0
 LO BOUND w(553) 0
 LO BOUND w(554) 0
 LO BOUND w(555) 0
 LO BOUND w(556) 0
 LO BOUND w(557) 0
 LO BOUND w(558) 0
 LO BOUND w(559) 0
 LO BOUND w(560) 0
 LO BOUND w(561) 0
 LO BOUND w(562) 0
 LO BOUND w(563) 0
 LO BOUND w(564) 0
 LO BOUND w(565) 0
 LO BOUND w(566) 0
 LO BOUND w(567) 0
 LO BOUND w(568) 0
 LO BOUND w(569) 0
 LO BOUND w(570) 0
 LO BOUND w(571) 0
 LO BOUND w(572) 0
 LO BOUND w(573) 0
 LO BOUND w(574) 0
 LO BOUND w(575) 0
 LO BOUND w(576) 0
 LO BOUND w(577) 0
 LO BOUND w(578) 0
 LO BOUND w(579) 0
 LO BOUND w(580) 0
 LO BOUND w(581) 0
 LO BOUND w(582) 0
 LO BOUND w(583) 0
 LO BOUND w(584) 0
 LO BOUND w(585) 0
 LO BOUND w(586) 0
 LO BOUND w(587) 0
 LO BOUND w(588) 0
 LO BOUND w(589) 0
 LO BOUND w(590) 0
 LO BOUND w(591) 0
 LO BOUND w(592) 0
 LO BOUND w(593) 0
 LO BOUND w(594) 0
 LO BOUND w(595) 0
 LO BOUND w(596) 0
 LO BOUND w(597) 0
 LO BOUND w(598) 0
 LO BOUND w(599) 0
 LO BOUND w(600) 0
 LO BOUND w(601) 0
 LO BOUND w(602) 0
 LO BOUND w(603) 0
 LO BOUND w(604) 0
 LO BOUND w(605) 0
 LO BOUND w(606) 0
 LO BOUND w(607) 0
 LO BOUND w(608) 0
 LO BOUND w(609) 0
 LO BOUND w(610) 0
 LO BOUND w(611) 0
 LO BOUND w(612) 0
 LO BOUND w(613) 0
 LO BOUND w(614) 0
 LO BOUND w(615) 0
 LO BOUND w(616) 0
 LO BOUND w(617) 0
 LO BOUND w(618) 0
 LO BOUND w(619) 0
 LO BOUND w(620) 0
 LO BOUND w(621) 0
 LO BOUND w(622) 0
 LO BOUND w(623) 0
 LO BOUND w(624) 0
 LO BOUND w(625) 0
 LO BOUND w(626) 0
 LO BOUND w(627) 0
 LO BOUND w(628) 0
 LO BOUND w(629) 0
 LO BOUND w(630) 0
 LO BOUND w(631) 0
 LO BOUND w(632) 0
 LO BOUND w(633) 0
 LO BOUND w(634) 0
 LO BOUND w(635) 0
 LO BOUND w(636) 0
 LO BOUND w(637) 0
 LO BOUND w(638) 0
 LO BOUND w(639) 0
 LO BOUND w(640) 0
 LO BOUND w(641) 0
 LO BOUND w(642) 0
 LO BOUND w(643) 0
 LO BOUND w(644) 0
 LO BOUND w(645) 0
 LO BOUND w(646) 0
 LO BOUND w(647) 0
 LO BOUND w(648) 0
 LO BOUND w(649) 0
 LO BOUND w(650) 0
 LO BOUND w(651) 0
 LO BOUND w(652) 0
 LO BOUND w(653) 0
 LO BOUND w(654) 0
 LO BOUND w(655) 0
 LO BOUND w(656) 0
 LO BOUND w(657) 0
 LO BOUND w(658) 0
 LO BOUND w(659) 0
 LO BOUND w(660) 0
 LO BOUND w(661) 0
 LO BOUND w(662) 0
 LO BOUND w(663) 0
 LO BOUND w(664) 0
 LO BOUND w(665) 0
 LO BOUND w(666) 0
 LO BOUND w(667) 0
 LO BOUND w(668) 0
 LO BOUND w(669) 0
 LO BOUND w(670) 0
 LO BOUND w(671) 0
 LO BOUND w(672) 0
 LO BOUND w(673) 0
 LO BOUND w(674) 0
 LO BOUND w(675) 0
 LO BOUND w(676) 0
 LO BOUND w(677) 0
 LO BOUND w(678) 0
 LO BOUND w(679) 0
 LO BOUND w(680) 0
 LO BOUND w(681) 0
 LO BOUND w(682) 0
 LO BOUND w(683) 0
 LO BOUND w(684) 0
 LO BOUND w(685) 0
 LO BOUND w(686) 0
 LO BOUND w(687) 0
 LO BOUND w(688) 0
 LO BOUND w(689) 0
 LO BOUND w(690) 0
 LO BOUND w(691) 0
 LO BOUND w(692) 0
 LO BOUND w(693) 0
 LO BOUND w(694) 0
 LO BOUND w(695) 0
 LO BOUND w(696) 0
 LO BOUND w(697) 0
 LO BOUND w(698) 0
 LO BOUND w(699) 0
 LO BOUND w(700) 0
 LO BOUND w(701) 0
 LO BOUND w(702) 0
 LO BOUND w(703) 0
 LO BOUND w(704) 0
 LO BOUND w(705) 0
 LO BOUND w(706) 0
 LO BOUND w(707) 0
 LO BOUND w(708) 0
 LO BOUND w(709) 0
 LO BOUND w(710) 0
 LO BOUND w(711) 0
 LO BOUND w(712) 0
 LO BOUND w(713) 0
 LO BOUND w(714) 0
 LO BOUND w(715) 0
 LO BOUND w(716) 0
 LO BOUND w(717) 0
 LO BOUND w(718) 0
 LO BOUND w(719) 0
 LO BOUND w(720) 0
 LO BOUND w(721) 0
 LO BOUND w(722) 0
 LO BOUND w(723) 0
 LO BOUND w(724) 0
 LO BOUND w(725) 0
 LO BOUND w(726) 0
 LO BOUND w(727) 0
 LO BOUND w(728) 0
 LO BOUND w(729) 0
 LO BOUND w(730) 0
 LO BOUND w(731) 0
 LO BOUND w(732) 0
 LO BOUND w(733) 0
 LO BOUND w(734) 0
 LO BOUND w(735) 0
 LO BOUND w(736) 0
 LO BOUND w(737) 0
 LO BOUND w(738) 0
 LO BOUND w(739) 0
 LO BOUND w(740) 0
 LO BOUND w(741) 0
 LO BOUND w(742) 0
 LO BOUND w(743) 0
 LO BOUND w(744) 0
 LO BOUND w(745) 0
 LO BOUND w(746) 0
 LO BOUND w(747) 0
 LO BOUND w(748) 0
 LO BOUND w(749) 0
 LO BOUND w(750) 0
 LO BOUND w(751) 0
 LO BOUND w(752) 0
 LO BOUND w(753) 0
 LO BOUND w(754) 0
 LO BOUND w(755) 0
 LO BOUND w(756) 0
 LO BOUND w(757) 0
 LO BOUND w(758) 0
 LO BOUND w(759) 0
 LO BOUND w(760) 0
 LO BOUND w(761) 0
 LO BOUND w(762) 0
 LO BOUND w(763) 0
 LO BOUND w(764) 0
 LO BOUND w(765) 0
 LO BOUND w(766) 0
 LO BOUND w(767) 0
 LO BOUND w(768) 0
 LO BOUND w(769) 0
 LO BOUND w(770) 0
 LO BOUND w(771) 0
 LO BOUND w(772) 0
 LO BOUND w(773) 0
 LO BOUND w(774) 0
 LO BOUND w(775) 0
 LO BOUND w(776) 0
 LO BOUND w(777) 0
 LO BOUND w(778) 0
 LO BOUND w(779) 0
 LO BOUND w(780) 0
 LO BOUND w(781) 0
 LO BOUND w(782) 0
 LO BOUND w(783) 0
 LO BOUND w(784) 0
 LO BOUND w(785) 0
 LO BOUND w(786) 0
 LO BOUND w(787) 0
 LO BOUND w(788) 0
 LO BOUND w(789) 0
 LO BOUND w(790) 0
 LO BOUND w(791) 0
 LO BOUND w(792) 0
 LO BOUND w(793) 0
 LO BOUND w(794) 0
 LO BOUND w(795) 0
 LO BOUND w(796) 0
 LO BOUND w(797) 0
 LO BOUND w(798) 0
 LO BOUND w(799) 0
 LO BOUND w(800) 0
 LO BOUND w(801) 0
 LO BOUND w(802) 0
 LO BOUND w(803) 0
 LO BOUND w(804) 0
 LO BOUND w(805) 0
 LO BOUND w(806) 0
 LO BOUND w(807) 0
 LO BOUND w(808) 0
 LO BOUND w(809) 0
 LO BOUND w(810) 0
 LO BOUND w(811) 0
 LO BOUND w(812) 0
 LO BOUND w(813) 0
 LO BOUND w(814) 0
 LO BOUND w(815) 0
 LO BOUND w(816) 0
 LO BOUND w(817) 0
 LO BOUND w(818) 0
 LO BOUND w(819) 0
 LO BOUND w(820) 0
 LO BOUND w(821) 0
 LO BOUND w(822) 0
 LO BOUND w(823) 0
 LO BOUND w(824) 0
 LO BOUND w(825) 0
 LO BOUND w(826) 0
 LO BOUND w(827) 0
 LO BOUND w(828) 0
 LO BOUND w(829) 0
 LO BOUND w(830) 0
 LO BOUND w(831) 0
 LO BOUND w(832) 0
 LO BOUND w(833) 0
 LO BOUND w(834) 0
 LO BOUND w(835) 0
 LO BOUND w(836) 0
 LO BOUND w(837) 0
 LO BOUND w(838) 0
 LO BOUND w(839) 0
 LO BOUND w(840) 0
 LO BOUND w(841) 0
 LO BOUND w(842) 0
 LO BOUND w(843) 0
 LO BOUND w(844) 0
 LO BOUND w(845) 0
 LO BOUND w(846) 0
 LO BOUND w(847) 0
 LO BOUND w(848) 0
 LO BOUND w(849) 0
 LO BOUND w(850) 0
 LO BOUND w(851) 0
 LO BOUND w(852) 0
 LO BOUND w(853) 0
 LO BOUND w(854) 0
 LO BOUND w(855) 0
 LO BOUND w(856) 0
 LO BOUND w(857) 0
 LO BOUND w(858) 0
 LO BOUND w(859) 0
 LO BOUND w(860) 0
 LO BOUND w(861) 0
 LO BOUND w(862) 0
 LO BOUND w(863) 0
 LO BOUND w(864) 0
 LO BOUND w(865) 0
 LO BOUND w(866) 0
 LO BOUND w(867) 0
 LO BOUND w(868) 0
 LO BOUND w(869) 0
 LO BOUND w(870) 0
 LO BOUND w(871) 0
 LO BOUND w(872) 0
 LO BOUND w(873) 0
 LO BOUND w(874) 0
 LO BOUND w(875) 0
 LO BOUND w(876) 0
 LO BOUND w(877) 0
 LO BOUND w(878) 0
 LO BOUND w(879) 0
 LO BOUND w(880) 0
 LO BOUND w(881) 0
 LO BOUND w(882) 0
 LO BOUND w(883) 0
 LO BOUND w(884) 0
 LO BOUND w(885) 0
 LO BOUND w(886) 0
 LO BOUND w(887) 0
 LO BOUND w(888) 0
 LO BOUND w(889) 0
 LO BOUND w(890) 0
 LO BOUND w(891) 0
 LO BOUND w(892) 0
 LO BOUND w(893) 0
 LO BOUND w(894) 0
 LO BOUND w(895) 0
 LO BOUND w(896) 0
 LO BOUND w(897) 0
 LO BOUND w(898) 0
 LO BOUND w(899) 0
 LO BOUND w(900) 0
 LO BOUND w(901) 0
 LO BOUND w(902) 0
 LO BOUND w(903) 0
 LO BOUND w(904) 0
 LO BOUND w(905) 0
 LO BOUND w(906) 0
 LO BOUND w(907) 0
 LO BOUND w(908) 0
 LO BOUND w(909) 0
 LO BOUND w(910) 0
 LO BOUND w(911) 0
 LO BOUND w(912) 0
 LO BOUND w(913) 0
 LO BOUND w(914) 0
 LO BOUND w(915) 0
 LO BOUND w(916) 0
 LO BOUND w(917) 0
 LO BOUND w(918) 0
 LO BOUND w(919) 0
 LO BOUND w(920) 0
 LO BOUND w(921) 0
 LO BOUND w(922) 0
 LO BOUND w(923) 0
 LO BOUND w(924) 0
 LO BOUND w(925) 0
 LO BOUND w(926) 0
 LO BOUND w(927) 0
 LO BOUND w(928) 0
 LO BOUND w(929) 0
 LO BOUND w(930) 0
 LO BOUND w(931) 0
 LO BOUND w(932) 0
 LO BOUND w(933) 0
 LO BOUND w(934) 0
 LO BOUND w(935) 0
 LO BOUND w(936) 0
 LO BOUND w(937) 0
 LO BOUND w(938) 0
 LO BOUND w(939) 0
 LO BOUND w(940) 0
 LO BOUND w(941) 0
 LO BOUND w(942) 0
 LO BOUND w(943) 0
 LO BOUND w(944) 0
 LO BOUND w(945) 0
 LO BOUND w(946) 0
 LO BOUND w(947) 0
 LO BOUND w(948) 0
 LO BOUND w(949) 0
 LO BOUND w(950) 0
 LO BOUND w(951) 0
 LO BOUND w(952) 0
 LO BOUND w(953) 0
 LO BOUND w(954) 0
 LO BOUND w(955) 0
 LO BOUND w(956) 0
 LO BOUND w(957) 0
 LO BOUND w(958) 0
 LO BOUND w(959) 0
 LO BOUND w(960) 0
 LO BOUND w(961) 0
 LO BOUND w(962) 0
 LO BOUND w(963) 0
 LO BOUND w(964) 0
 LO BOUND w(965) 0
 LO BOUND w(966) 0
 LO BOUND w(967) 0
 LO BOUND w(968) 0
 LO BOUND w(969) 0
 LO BOUND w(970) 0
 LO BOUND w(971) 0
 LO BOUND w(972) 0
 LO BOUND w(973) 0
 LO BOUND w(974) 0
 LO BOUND w(975) 0
 LO BOUND w(976) 0
 LO BOUND w(977) 0
 LO BOUND w(978) 0
 LO BOUND w(979) 0
 LO BOUND w(980) 0
 LO BOUND w(981) 0
 LO BOUND w(982) 0
 LO BOUND w(983) 0
 LO BOUND w(984) 0
 LO BOUND w(985) 0
 LO BOUND w(986) 0
 LO BOUND w(987) 0
 LO BOUND w(988) 0
 LO BOUND w(989) 0
 LO BOUND w(990) 0
 LO BOUND w(991) 0
 LO BOUND w(992) 0
 LO BOUND w(993) 0
 LO BOUND w(994) 0
 LO BOUND w(995) 0
 LO BOUND w(996) 0
 LO BOUND w(997) 0
 LO BOUND w(998) 0
 LO BOUND w(999) 0
 LO BOUND w(1000) 0
 LO BOUND w(1001) 0
 LO BOUND w(1002) 0
 LO BOUND w(1003) 0
 LO BOUND w(1004) 0
 LO BOUND w(1005) 0
 LO BOUND w(1006) 0
 LO BOUND w(1007) 0
 LO BOUND w(1008) 0
 LO BOUND w(1009) 0
 LO BOUND w(1010) 0
 LO BOUND w(1011) 0
 LO BOUND w(1012) 0
 LO BOUND w(1013) 0
 LO BOUND w(1014) 0
 LO BOUND w(1015) 0
 LO BOUND w(1016) 0
 LO BOUND w(1017) 0
 LO BOUND w(1018) 0
 LO BOUND w(1019) 0
 LO BOUND w(1020) 0
 LO BOUND w(1021) 0
 LO BOUND w(1022) 0
 LO BOUND w(1023) 0
 LO BOUND w(1024) 0
 LO BOUND w(1025) 0
 LO BOUND w(1026) 0
 LO BOUND w(1027) 0
 LO BOUND w(1028) 0
 LO BOUND w(1029) 0
 LO BOUND w(1030) 0
 LO BOUND w(1031) 0
 LO BOUND w(1032) 0
 LO BOUND w(1033) 0
 LO BOUND w(1034) 0
 LO BOUND w(1035) 0
 LO BOUND w(1036) 0
 LO BOUND w(1037) 0
 LO BOUND w(1038) 0
 LO BOUND w(1039) 0
 LO BOUND w(1040) 0
 LO BOUND w(1041) 0
 LO BOUND w(1042) 0
 LO BOUND w(1043) 0
 LO BOUND w(1044) 0
 LO BOUND w(1045) 0
 LO BOUND w(1046) 0
 LO BOUND w(1047) 0
 LO BOUND w(1048) 0
 LO BOUND w(1049) 0
 LO BOUND w(1050) 0
 LO BOUND w(1051) 0
 LO BOUND w(1052) 0
 LO BOUND w(1053) 0
 LO BOUND w(1054) 0
 LO BOUND w(1055) 0
 LO BOUND w(1056) 0
 LO BOUND w(1057) 0
 LO BOUND w(1058) 0
 LO BOUND w(1059) 0
 LO BOUND w(1060) 0
 LO BOUND w(1061) 0
 LO BOUND w(1062) 0
 LO BOUND w(1063) 0
 LO BOUND w(1064) 0
 LO BOUND w(1065) 0
 LO BOUND w(1066) 0
 LO BOUND w(1067) 0
 LO BOUND w(1068) 0
 LO BOUND w(1069) 0
 LO BOUND w(1070) 0
 LO BOUND w(1071) 0
 LO BOUND w(1072) 0
 LO BOUND w(1073) 0
 LO BOUND w(1074) 0
 LO BOUND w(1075) 0
 LO BOUND w(1076) 0
 LO BOUND w(1077) 0
 LO BOUND w(1078) 0
 LO BOUND w(1079) 0
 LO BOUND w(1080) 0
 LO BOUND w(1081) 0
 LO BOUND w(1082) 0
 LO BOUND w(1083) 0
 LO BOUND w(1084) 0
 LO BOUND w(1085) 0
 LO BOUND w(1086) 0
 LO BOUND w(1087) 0
 LO BOUND w(1088) 0
 LO BOUND w(1089) 0
 LO BOUND w(1090) 0
 LO BOUND w(1091) 0
 LO BOUND w(1092) 0
 LO BOUND w(1093) 0
 LO BOUND w(1094) 0
 LO BOUND w(1095) 0
 LO BOUND w(1096) 0
 LO BOUND w(1097) 0
 LO BOUND w(1098) 0
 LO BOUND w(1099) 0
 LO BOUND w(1100) 0
 LO BOUND w(1101) 0
 LO BOUND w(1102) 0
 LO BOUND w(1103) 0
 LO BOUND w(1104) 0
 LO BOUND w(1105) 0
 LO BOUND w(1106) 0
 LO BOUND w(1107) 0
 LO BOUND w(1108) 0
 LO BOUND w(1109) 0
 LO BOUND w(1110) 0
 LO BOUND w(1111) 0
 LO BOUND w(1112) 0
 LO BOUND w(1113) 0
 LO BOUND w(1114) 0
 LO BOUND w(1115) 0
 LO BOUND w(1116) 0
 LO BOUND w(1117) 0
 LO BOUND w(1118) 0
 LO BOUND w(1119) 0
 LO BOUND w(1120) 0
 LO BOUND w(1121) 0
 LO BOUND w(1122) 0
 LO BOUND w(1123) 0
 LO BOUND w(1124) 0
 LO BOUND w(1125) 0
 LO BOUND w(1126) 0
 LO BOUND w(1127) 0
 LO BOUND w(1128) 0
 LO BOUND w(1129) 0
 LO BOUND w(1130) 0
 LO BOUND w(1131) 0
 LO BOUND w(1132) 0
 LO BOUND w(1133) 0
 LO BOUND w(1134) 0
 LO BOUND w(1135) 0
 LO BOUND w(1136) 0
 LO BOUND w(1137) 0
 LO BOUND w(1138) 0
 LO BOUND w(1139) 0
 LO BOUND w(1140) 0
 LO BOUND w(1141) 0
 LO BOUND w(1142) 0
 LO BOUND w(1143) 0
 LO BOUND w(1144) 0
 LO BOUND w(1145) 0
 LO BOUND w(1146) 0
 LO BOUND w(1147) 0
 LO BOUND w(1148) 0
 LO BOUND w(1149) 0
 LO BOUND w(1150) 0
 LO BOUND w(1151) 0
 LO BOUND w(1152) 0
 LO BOUND w(1153) 0
 LO BOUND w(1154) 0
 LO BOUND w(1155) 0
 LO BOUND w(1156) 0
 LO BOUND w(1157) 0
 LO BOUND w(1158) 0
 LO BOUND w(1159) 0
 LO BOUND w(1160) 0
 LO BOUND w(1161) 0
 LO BOUND w(1162) 0
 LO BOUND w(1163) 0
 LO BOUND w(1164) 0
 LO BOUND w(1165) 0
 LO BOUND w(1166) 0
 LO BOUND w(1167) 0
 LO BOUND w(1168) 0
 LO BOUND w(1169) 0
 LO BOUND w(1170) 0
 LO BOUND w(1171) 0
 LO BOUND w(1172) 0
 LO BOUND w(1173) 0
 LO BOUND w(1174) 0
 LO BOUND w(1175) 0
 LO BOUND w(1176) 0
 LO BOUND w(1177) 0
 LO BOUND w(1178) 0
 LO BOUND w(1179) 0
 LO BOUND w(1180) 0
 LO BOUND w(1181) 0
 LO BOUND w(1182) 0
 LO BOUND w(1183) 0
 LO BOUND w(1184) 0
 LO BOUND w(1185) 0
 LO BOUND w(1186) 0
 LO BOUND w(1187) 0
 LO BOUND w(1188) 0
 LO BOUND w(1189) 0
 LO BOUND w(1190) 0
 LO BOUND w(1191) 0
 LO BOUND w(1192) 0
 LO BOUND w(1193) 0
 LO BOUND w(1194) 0
 LO BOUND w(1195) 0
 LO BOUND w(1196) 0
 LO BOUND w(1197) 0
 LO BOUND w(1198) 0
 LO BOUND w(1199) 0
 LO BOUND w(1200) 0
 LO BOUND w(1201) 0
 LO BOUND w(1202) 0
 LO BOUND w(1203) 0
 LO BOUND w(1204) 0
 LO BOUND w(1205) 0
 LO BOUND w(1206) 0
 LO BOUND w(1207) 0
 LO BOUND w(1208) 0
 LO BOUND w(1209) 0
 LO BOUND w(1210) 0
 LO BOUND w(1211) 0
 LO BOUND w(1212) 0
 LO BOUND w(1213) 0
 LO BOUND w(1214) 0
 LO BOUND w(1215) 0
 LO BOUND w(1216) 0
 LO BOUND w(1217) 0
 LO BOUND w(1218) 0
 LO BOUND w(1219) 0
 LO BOUND w(1220) 0
 LO BOUND w(1221) 0
 LO BOUND w(1222) 0
 LO BOUND w(1223) 0
 LO BOUND w(1224) 0
 LO BOUND w(1225) 0
 LO BOUND w(1226) 0
 LO BOUND w(1227) 0
 LO BOUND w(1228) 0
 LO BOUND w(1229) 0
 LO BOUND w(1230) 0
 LO BOUND w(1231) 0
 LO BOUND w(1232) 0
 LO BOUND w(1233) 0
 LO BOUND w(1234) 0
 LO BOUND w(1235) 0
 LO BOUND w(1236) 0
 LO BOUND w(1237) 0
 LO BOUND w(1238) 0
 LO BOUND w(1239) 0
 LO BOUND w(1240) 0
 LO BOUND w(1241) 0
 LO BOUND w(1242) 0
 LO BOUND w(1243) 0
 LO BOUND w(1244) 0
 LO BOUND w(1245) 0
 LO BOUND w(1246) 0
 LO BOUND w(1247) 0
 LO BOUND w(1248) 0
 LO BOUND w(1249) 0
 LO BOUND w(1250) 0
 LO BOUND w(1251) 0
 LO BOUND w(1252) 0
 LO BOUND w(1253) 0
 LO BOUND w(1254) 0
 LO BOUND w(1255) 0
 LO BOUND w(1256) 0
 LO BOUND w(1257) 0
 LO BOUND w(1258) 0
 LO BOUND w(1259) 0
 LO BOUND w(1260) 0
 LO BOUND w(1261) 0
 LO BOUND w(1262) 0
 LO BOUND w(1263) 0
 LO BOUND w(1264) 0
 LO BOUND w(1265) 0
 LO BOUND w(1266) 0
 LO BOUND w(1267) 0
 LO BOUND w(1268) 0
 LO BOUND w(1269) 0
 LO BOUND w(1270) 0
 LO BOUND w(1271) 0
 LO BOUND w(1272) 0
 LO BOUND w(1273) 0
 LO BOUND w(1274) 0
 LO BOUND w(1275) 0
 LO BOUND w(1276) 0
 LO BOUND w(1277) 0
 LO BOUND w(1278) 0
 LO BOUND w(1279) 0
 LO BOUND w(1280) 0
 LO BOUND w(1281) 0
 LO BOUND w(1282) 0
 LO BOUND w(1283) 0
 LO BOUND w(1284) 0
 LO BOUND w(1285) 0
 LO BOUND w(1286) 0
 LO BOUND w(1287) 0
 LO BOUND w(1288) 0
 LO BOUND w(1289) 0
 LO BOUND w(1290) 0
 LO BOUND w(1291) 0
 LO BOUND w(1292) 0
 LO BOUND w(1293) 0
 LO BOUND w(1294) 0
 LO BOUND w(1295) 0
 LO BOUND w(1296) 0
 LO BOUND w(1297) 0
 LO BOUND w(1298) 0
 LO BOUND w(1299) 0
 LO BOUND w(1300) 0
 LO BOUND w(1301) 0
 LO BOUND w(1302) 0
 LO BOUND w(1303) 0
 LO BOUND w(1304) 0
 LO BOUND w(1305) 0
 LO BOUND w(1306) 0
 LO BOUND w(1307) 0
 LO BOUND w(1308) 0
 LO BOUND w(1309) 0
 LO BOUND w(1310) 0
 LO BOUND w(1311) 0
 LO BOUND w(1312) 0
 LO BOUND w(1313) 0
 LO BOUND w(1314) 0
 LO BOUND w(1315) 0
 LO BOUND w(1316) 0
 LO BOUND w(1317) 0
 LO BOUND w(1318) 0
 LO BOUND w(1319) 0
 LO BOUND w(1320) 0
 LO BOUND w(1321) 0
 LO BOUND w(1322) 0
 LO BOUND w(1323) 0
 LO BOUND w(1324) 0
 LO BOUND w(1325) 0
 LO BOUND w(1326) 0
 LO BOUND w(1327) 0
 LO BOUND w(1328) 0
 LO BOUND w(1329) 0
 LO BOUND w(1330) 0
 LO BOUND w(1331) 0
 LO BOUND w(1332) 0
 LO BOUND w(1333) 0
 LO BOUND w(1334) 0
 LO BOUND w(1335) 0
 LO BOUND w(1336) 0
 LO BOUND w(1337) 0
 LO BOUND w(1338) 0
 LO BOUND w(1339) 0
 LO BOUND w(1340) 0
 LO BOUND w(1341) 0
 LO BOUND w(1342) 0
 LO BOUND w(1343) 0
 LO BOUND w(1344) 0
 LO BOUND w(1345) 0
 LO BOUND w(1346) 0
 LO BOUND w(1347) 0
 LO BOUND w(1348) 0
 LO BOUND w(1349) 0
 LO BOUND w(1350) 0
 LO BOUND w(1351) 0
 LO BOUND w(1352) 0
 LO BOUND w(1353) 0
 LO BOUND w(1354) 0
 LO BOUND w(1355) 0
 LO BOUND w(1356) 0
 LO BOUND w(1357) 0
 LO BOUND w(1358) 0
 LO BOUND w(1359) 0
 LO BOUND w(1360) 0
 LO BOUND w(1361) 0
 LO BOUND w(1362) 0
 LO BOUND w(1363) 0
 LO BOUND w(1364) 0
 LO BOUND w(1365) 0
 LO BOUND w(1366) 0
 LO BOUND w(1367) 0
 LO BOUND w(1368) 0
 LO BOUND w(1369) 0
 LO BOUND w(1370) 0
 LO BOUND w(1371) 0
 LO BOUND w(1372) 0
 LO BOUND w(1373) 0
 LO BOUND w(1374) 0
 LO BOUND w(1375) 0
 LO BOUND w(1376) 0
 LO BOUND w(1377) 0
 LO BOUND w(1378) 0
 LO BOUND w(1379) 0
 LO BOUND w(1380) 0
 LO BOUND w(1381) 0
 LO BOUND w(1382) 0
 LO BOUND w(1383) 0
 LO BOUND w(1384) 0
 LO BOUND w(1385) 0
 LO BOUND w(1386) 0
 LO BOUND w(1387) 0
 LO BOUND w(1388) 0
 LO BOUND w(1389) 0
 LO BOUND w(1390) 0
 LO BOUND w(1391) 0
 LO BOUND w(1392) 0
 LO BOUND w(1393) 0
 LO BOUND w(1394) 0
 LO BOUND w(1395) 0
 LO BOUND w(1396) 0
 LO BOUND w(1397) 0
 LO BOUND w(1398) 0
 LO BOUND w(1399) 0
 LO BOUND w(1400) 0
 LO BOUND w(1401) 0
 LO BOUND w(1402) 0
 LO BOUND w(1403) 0
 LO BOUND w(1404) 0
 LO BOUND w(1405) 0
 LO BOUND w(1406) 0
 LO BOUND w(1407) 0
 LO BOUND w(1408) 0
 LO BOUND w(1409) 0
 LO BOUND w(1410) 0
 LO BOUND w(1411) 0
 LO BOUND w(1412) 0
 LO BOUND w(1413) 0
 LO BOUND w(1414) 0
 LO BOUND w(1415) 0
 LO BOUND w(1416) 0
 LO BOUND w(1417) 0
 LO BOUND w(1418) 0
 LO BOUND w(1419) 0
 LO BOUND w(1420) 0
 LO BOUND w(1421) 0
 LO BOUND w(1422) 0
 LO BOUND w(1423) 0
 LO BOUND w(1424) 0
 LO BOUND w(1425) 0
 LO BOUND w(1426) 0
 LO BOUND w(1427) 0
 LO BOUND w(1428) 0
 LO BOUND w(1429) 0
 LO BOUND w(1430) 0
 LO BOUND w(1431) 0
 LO BOUND w(1432) 0
 LO BOUND w(1433) 0
 LO BOUND w(1434) 0
 LO BOUND w(1435) 0
 LO BOUND w(1436) 0
 LO BOUND w(1437) 0
 LO BOUND w(1438) 0
 LO BOUND w(1439) 0
 LO BOUND w(1440) 0
 LO BOUND w(1441) 0
 LO BOUND w(1442) 0
 LO BOUND w(1443) 0
 LO BOUND w(1444) 0
 LO BOUND w(1445) 0
 LO BOUND w(1446) 0
 LO BOUND w(1447) 0
 LO BOUND w(1448) 0
 LO BOUND w(1449) 0
 LO BOUND w(1450) 0
 LO BOUND w(1451) 0
 LO BOUND w(1452) 0
 LO BOUND w(1453) 0
 LO BOUND w(1454) 0
 LO BOUND w(1455) 0
 LO BOUND w(1456) 0
 LO BOUND w(1457) 0
 LO BOUND w(1458) 0
 LO BOUND w(1459) 0
 LO BOUND w(1460) 0
 LO BOUND w(1461) 0
 LO BOUND w(1462) 0
 LO BOUND w(1463) 0
 LO BOUND w(1464) 0
 LO BOUND w(1465) 0
 LO BOUND w(1466) 0
 LO BOUND w(1467) 0
 LO BOUND w(1468) 0
 LO BOUND w(1469) 0
 LO BOUND w(1470) 0
 LO BOUND w(1471) 0
 LO BOUND w(1472) 0
 LO BOUND w(1473) 0
 LO BOUND w(1474) 0
 LO BOUND w(1475) 0
 LO BOUND w(1476) 0
 LO BOUND w(1477) 0
 LO BOUND w(1478) 0
 LO BOUND w(1479) 0
 LO BOUND w(1480) 0
 LO BOUND w(1481) 0
 LO BOUND w(1482) 0
 LO BOUND w(1483) 0
 LO BOUND w(1484) 0
 LO BOUND w(1485) 0
 LO BOUND w(1486) 0
 LO BOUND w(1487) 0
 LO BOUND w(1488) 0
 LO BOUND w(1489) 0
 LO BOUND w(1490) 0
 LO BOUND w(1491) 0
 LO BOUND w(1492) 0
 LO BOUND w(1493) 0
 LO BOUND w(1494) 0
 LO BOUND w(1495) 0
 LO BOUND w(1496) 0
 LO BOUND w(1497) 0
 LO BOUND w(1498) 0
 LO BOUND w(1499) 0
 LO BOUND w(1500) 0
 LO BOUND w(1501) 0
 LO BOUND w(1502) 0
 LO BOUND w(1503) 0
 LO BOUND w(1504) 0
 LO BOUND w(1505) 0
 LO BOUND w(1506) 0
 LO BOUND w(1507) 0
 LO BOUND w(1508) 0
 LO BOUND w(1509) 0
 LO BOUND w(1510) 0
 LO BOUND w(1511) 0
 LO BOUND w(1512) 0
 LO BOUND w(1513) 0
 LO BOUND w(1514) 0
 LO BOUND w(1515) 0
 LO BOUND w(1516) 0
 LO BOUND w(1517) 0
 LO BOUND w(1518) 0
 LO BOUND w(1519) 0
 LO BOUND w(1520) 0
 LO BOUND w(1521) 0
 LO BOUND w(1522) 0
 LO BOUND w(1523) 0
 LO BOUND w(1524) 0
 LO BOUND w(1525) 0
 LO BOUND w(1526) 0
 LO BOUND w(1527) 0
 LO BOUND w(1528) 0
 LO BOUND w(1529) 0
 LO BOUND w(1530) 0
 LO BOUND w(1531) 0
 LO BOUND w(1532) 0
 LO BOUND w(1533) 0
 LO BOUND w(1534) 0
 LO BOUND w(1535) 0
 LO BOUND w(1536) 0
 LO BOUND w(1537) 0
 LO BOUND w(1538) 0
 LO BOUND w(1539) 0
 LO BOUND w(1540) 0
 LO BOUND w(1541) 0
 LO BOUND w(1542) 0
 LO BOUND w(1543) 0
 LO BOUND w(1544) 0
 LO BOUND w(1545) 0
 LO BOUND w(1546) 0
 LO BOUND w(1547) 0
 LO BOUND w(1548) 0
 LO BOUND w(1549) 0
 LO BOUND w(1550) 0
 LO BOUND w(1551) 0
 LO BOUND w(1552) 0
 LO BOUND w(1553) 0
 LO BOUND w(1554) 0
 LO BOUND w(1555) 0
 LO BOUND w(1556) 0
 LO BOUND w(1557) 0
 LO BOUND w(1558) 0
 LO BOUND w(1559) 0
 LO BOUND w(1560) 0
 LO BOUND w(1561) 0
 LO BOUND w(1562) 0
 LO BOUND w(1563) 0
 LO BOUND w(1564) 0
 LO BOUND w(1565) 0
 LO BOUND w(1566) 0
 LO BOUND w(1567) 0
 LO BOUND w(1568) 0
 LO BOUND w(1569) 0
 LO BOUND w(1570) 0
 LO BOUND w(1571) 0
 LO BOUND w(1572) 0
 LO BOUND w(1573) 0
 LO BOUND w(1574) 0
 LO BOUND w(1575) 0
 LO BOUND w(1576) 0
 LO BOUND w(1577) 0
 LO BOUND w(1578) 0
 LO BOUND w(1579) 0
 LO BOUND w(1580) 0
 LO BOUND w(1581) 0
 LO BOUND w(1582) 0
 LO BOUND w(1583) 0
 LO BOUND w(1584) 0
 LO BOUND w(1585) 0
 LO BOUND w(1586) 0
 LO BOUND w(1587) 0
 LO BOUND w(1588) 0
 LO BOUND w(1589) 0
 LO BOUND w(1590) 0
 LO BOUND w(1591) 0
 LO BOUND w(1592) 0
 LO BOUND w(1593) 0
 LO BOUND w(1594) 0
 LO BOUND w(1595) 0
 LO BOUND w(1596) 0
 LO BOUND w(1597) 0
 LO BOUND w(1598) 0
 LO BOUND w(1599) 0
 FR BOUND z
ENDATA
