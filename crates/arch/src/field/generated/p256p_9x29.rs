// Written by tools/fieldgen; change that and run `make generate`.
//! Montgomery arithmetic modulo 0xffffffff00000001000000000000000000000000ffffffffffffffffffffffff
//! on 9x29 limbs, with R = 2^261.
//!
//! Largest tight limbs: 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffd
//! Largest loose limbs: 0x5ffffffd, 0x5ffffffd, 0x5ffffffd, 0x400003fd, 0x3ffffffe, 0x3ffffffe, 0x4007fffe, 0x5fbffffe, 0x3fffffb
//!
//! `add`, `sub` and `three_halves` take tight elements and give loose ones. `mul`,
//! `square` and `tighten` take loose and give tight. `sub_both` takes and gives tight.
#![allow(unused_parens, clippy::identity_op, clippy::unnecessary_cast)]

use crate::ct::opaque;
use crate::field::narrow::Radix29;

impl Radix29 for super::moduli::P256P {
    #[inline(always)]
    fn add(a: &[u32; 9], b: &[u32; 9]) -> [u32; 9] {
        [
            (u64::from(a[0]) + u64::from(b[0])) as u32,
            (u64::from(a[1]) + u64::from(b[1])) as u32,
            (u64::from(a[2]) + u64::from(b[2])) as u32,
            (u64::from(a[3]) + u64::from(b[3])) as u32,
            (u64::from(a[4]) + u64::from(b[4])) as u32,
            (u64::from(a[5]) + u64::from(b[5])) as u32,
            (u64::from(a[6]) + u64::from(b[6])) as u32,
            (u64::from(a[7]) + u64::from(b[7])) as u32,
            (u64::from(a[8]) + u64::from(b[8])) as u32,
        ]
    }
    #[inline(always)]
    fn sub(a: &[u32; 9], b: &[u32; 9]) -> [u32; 9] {
        [
            ((u64::from(a[0]) + 0x3ffffffe_u64) - u64::from(b[0])) as u32,
            ((u64::from(a[1]) + 0x3ffffffe_u64) - u64::from(b[1])) as u32,
            ((u64::from(a[2]) + 0x3ffffffe_u64) - u64::from(b[2])) as u32,
            ((u64::from(a[3]) + 0x200003fe_u64) - u64::from(b[3])) as u32,
            ((u64::from(a[4]) + 0x1fffffff_u64) - u64::from(b[4])) as u32,
            ((u64::from(a[5]) + 0x1fffffff_u64) - u64::from(b[5])) as u32,
            ((u64::from(a[6]) + 0x2007ffff_u64) - u64::from(b[6])) as u32,
            ((u64::from(a[7]) + 0x3fbfffff_u64) - u64::from(b[7])) as u32,
            ((u64::from(a[8]) + 0x1fffffe_u64) - u64::from(b[8])) as u32,
        ]
    }
    #[inline(always)]
    fn three_halves(a: &[u32; 9]) -> [u32; 9] {
        let v0 = (u64::from(a[0]) & 0x1);
        let v12 = ((u64::from(a[0]) + (u64::from(a[0]) >> 1)) + ((u64::from(a[1]) & 0x1) << 28));
        let v52 = (((u64::from(a[1]) + (u64::from(a[1]) >> 1)) + ((u64::from(a[2]) & 0x1) << 28)) + (v12 >> 29));
        let v55 = (((u64::from(a[2]) + (u64::from(a[2]) >> 1)) + ((u64::from(a[3]) & 0x1) << 28)) + (v52 >> 29));
        let v58 = ((((u64::from(a[3]) + (u64::from(a[3]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x100)) + ((u64::from(a[4]) & 0x1) << 28)) + (v55 >> 29));
        let v61 = (((u64::from(a[4]) + (u64::from(a[4]) >> 1)) + ((u64::from(a[5]) & 0x1) << 28)) + (v58 >> 29));
        let v64 = (((u64::from(a[5]) + (u64::from(a[5]) >> 1)) + ((u64::from(a[6]) & 0x1) << 28)) + (v61 >> 29));
        let v67 = ((((u64::from(a[6]) + (u64::from(a[6]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x20000)) + ((u64::from(a[7]) & 0x1) << 28)) + (v64 >> 29));
        let v70 = ((((u64::from(a[7]) + (u64::from(a[7]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1ff00000)) + ((u64::from(a[8]) & 0x1) << 28)) + (v67 >> 29));
        [
            (v12 & 0x1fffffff) as u32,
            (v52 & 0x1fffffff) as u32,
            (v55 & 0x1fffffff) as u32,
            (v58 & 0x1fffffff) as u32,
            (v61 & 0x1fffffff) as u32,
            (v64 & 0x1fffffff) as u32,
            (v67 & 0x1fffffff) as u32,
            (v70 & 0x1fffffff) as u32,
            (((u64::from(a[8]) + (u64::from(a[8]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x7fffff)) + (v70 >> 29)) as u32,
        ]
    }
    #[inline(always)]
    fn sub_both(a: &[u32; 9], b: &[u32; 9], c: &[u32; 9]) -> [u32; 9] {
        let v26 = (((u64::from(a[8]) + 0x3fffffd_u64) - u64::from(b[8])) - u64::from(c[8]));
        let v51 = (v26 >> 24);
        let v53 = ((((u64::from(a[0]) + 0x5ffffffc_u64) - u64::from(b[0])) - u64::from(c[0])) + v51 * 0x1_u64);
        let v60 = ((((u64::from(a[1]) + 0x5ffffffd_u64) - u64::from(b[1])) - u64::from(c[1])) + (v53 >> 29));
        let v63 = ((((u64::from(a[2]) + 0x5ffffffd_u64) - u64::from(b[2])) - u64::from(c[2])) + (v60 >> 29));
        let v66 = (((((u64::from(a[3]) + 0x400007fd_u64) - u64::from(b[3])) - u64::from(c[3])) + v51 * 0x1ffffe00_u64) + (v63 >> 29));
        let v69 = (((((u64::from(a[4]) + 0x3ffffffe_u64) - u64::from(b[4])) - u64::from(c[4])) + v51 * 0x1fffffff_u64) + (v66 >> 29));
        let v72 = (((((u64::from(a[5]) + 0x3ffffffe_u64) - u64::from(b[5])) - u64::from(c[5])) + v51 * 0x1fffffff_u64) + (v69 >> 29));
        let v75 = (((((u64::from(a[6]) + 0x400ffffe_u64) - u64::from(b[6])) - u64::from(c[6])) + v51 * 0x1ffbffff_u64) + (v72 >> 29));
        let v78 = (((((u64::from(a[7]) + 0x5f7ffffe_u64) - u64::from(b[7])) - u64::from(c[7])) + v51 * 0x1fffff_u64) + (v75 >> 29));
        [
            (v53 & 0x1fffffff) as u32,
            (v60 & 0x1fffffff) as u32,
            (v63 & 0x1fffffff) as u32,
            (v66 & 0x1fffffff) as u32,
            (v69 & 0x1fffffff) as u32,
            (v72 & 0x1fffffff) as u32,
            (v75 & 0x1fffffff) as u32,
            (v78 & 0x1fffffff) as u32,
            ((v26 & 0xffffff) + (v78 >> 29)) as u32,
        ]
    }
    #[inline(never)]
    fn mul(a: &[u32; 9], b: &[u32; 9]) -> [u32; 9] {
        let v0 = (0x1fffffff_u64 + u64::from(a[0]) * u64::from(b[0]));
        let v81 = (v0 & 0x1fffffff);
        let v83 = (((0xff_u64 + u64::from(a[0]) * u64::from(b[1])) + u64::from(a[1]) * u64::from(b[0])) + (v0 >> 29));
        let v89 = (v83 & 0x1fffffff);
        let v91 = ((((0x800_u64 + u64::from(a[0]) * u64::from(b[2])) + u64::from(a[1]) * u64::from(b[1])) + u64::from(a[2]) * u64::from(b[0])) + (v83 >> 29));
        let v97 = (v91 & 0x1fffffff);
        let v99 = ((((((0x4200_u64 + u64::from(a[0]) * u64::from(b[3])) + u64::from(a[1]) * u64::from(b[2])) + u64::from(a[2]) * u64::from(b[1])) + u64::from(a[3]) * u64::from(b[0])) + v81 * 0x200_u64) + (v91 >> 29));
        let v105 = (v99 & 0x1fffffff);
        let v107 = (((((((0x0_u64 + u64::from(a[0]) * u64::from(b[4])) + u64::from(a[1]) * u64::from(b[3])) + u64::from(a[2]) * u64::from(b[2])) + u64::from(a[3]) * u64::from(b[1])) + u64::from(a[4]) * u64::from(b[0])) + v89 * 0x200_u64) + (v99 >> 29));
        let v113 = (v107 & 0x1fffffff);
        let v115 = ((((((((0x1ff00000_u64 + u64::from(a[0]) * u64::from(b[5])) + u64::from(a[1]) * u64::from(b[4])) + u64::from(a[2]) * u64::from(b[3])) + u64::from(a[3]) * u64::from(b[2])) + u64::from(a[4]) * u64::from(b[1])) + u64::from(a[5]) * u64::from(b[0])) + v97 * 0x200_u64) + (v107 >> 29));
        let v121 = (v115 & 0x1fffffff);
        let v123 = ((((((((((0x1f03ffff_u64 + u64::from(a[0]) * u64::from(b[6])) + u64::from(a[1]) * u64::from(b[5])) + u64::from(a[2]) * u64::from(b[4])) + u64::from(a[3]) * u64::from(b[3])) + u64::from(a[4]) * u64::from(b[2])) + u64::from(a[5]) * u64::from(b[1])) + u64::from(a[6]) * u64::from(b[0])) + v81 * 0x40000_u64) + v105 * 0x200_u64) + (v115 >> 29));
        let v129 = (v123 & 0x1fffffff);
        let v131 = ((((((((((((0x13ffffff_u64 + u64::from(a[0]) * u64::from(b[7])) + u64::from(a[1]) * u64::from(b[6])) + u64::from(a[2]) * u64::from(b[5])) + u64::from(a[3]) * u64::from(b[4])) + u64::from(a[4]) * u64::from(b[3])) + u64::from(a[5]) * u64::from(b[2])) + u64::from(a[6]) * u64::from(b[1])) + u64::from(a[7]) * u64::from(b[0])) + (v81 ^ 0x1fffffff) * 0x200000_u64) + v89 * 0x40000_u64) + v113 * 0x200_u64) + (v123 >> 29));
        let v137 = (v131 & 0x1fffffff);
        let v139 = ((((((((((((((0xffffff_u64 + u64::from(a[0]) * u64::from(b[8])) + u64::from(a[1]) * u64::from(b[7])) + u64::from(a[2]) * u64::from(b[6])) + u64::from(a[3]) * u64::from(b[5])) + u64::from(a[4]) * u64::from(b[4])) + u64::from(a[5]) * u64::from(b[3])) + u64::from(a[6]) * u64::from(b[2])) + u64::from(a[7]) * u64::from(b[1])) + u64::from(a[8]) * u64::from(b[0])) + v81 * 0x1000000_u64) + (v89 ^ 0x1fffffff) * 0x200000_u64) + v97 * 0x40000_u64) + v121 * 0x200_u64) + (v131 >> 29));
        let v145 = (v139 & 0x1fffffff);
        let v147 = (((((((((((((0x0_u64 + u64::from(a[1]) * u64::from(b[8])) + u64::from(a[2]) * u64::from(b[7])) + u64::from(a[3]) * u64::from(b[6])) + u64::from(a[4]) * u64::from(b[5])) + u64::from(a[5]) * u64::from(b[4])) + u64::from(a[6]) * u64::from(b[3])) + u64::from(a[7]) * u64::from(b[2])) + u64::from(a[8]) * u64::from(b[1])) + v89 * 0x1000000_u64) + (v97 ^ 0x1fffffff) * 0x200000_u64) + v105 * 0x40000_u64) + v129 * 0x200_u64) + (v139 >> 29));
        let v154 = ((((((((((((0x0_u64 + u64::from(a[2]) * u64::from(b[8])) + u64::from(a[3]) * u64::from(b[7])) + u64::from(a[4]) * u64::from(b[6])) + u64::from(a[5]) * u64::from(b[5])) + u64::from(a[6]) * u64::from(b[4])) + u64::from(a[7]) * u64::from(b[3])) + u64::from(a[8]) * u64::from(b[2])) + v97 * 0x1000000_u64) + (v105 ^ 0x1fffffff) * 0x200000_u64) + v113 * 0x40000_u64) + v137 * 0x200_u64) + (v147 >> 29));
        let v157 = (((((((((((0x0_u64 + u64::from(a[3]) * u64::from(b[8])) + u64::from(a[4]) * u64::from(b[7])) + u64::from(a[5]) * u64::from(b[6])) + u64::from(a[6]) * u64::from(b[5])) + u64::from(a[7]) * u64::from(b[4])) + u64::from(a[8]) * u64::from(b[3])) + v105 * 0x1000000_u64) + (v113 ^ 0x1fffffff) * 0x200000_u64) + v121 * 0x40000_u64) + v145 * 0x200_u64) + (v154 >> 29));
        let v160 = (((((((((0x0_u64 + u64::from(a[4]) * u64::from(b[8])) + u64::from(a[5]) * u64::from(b[7])) + u64::from(a[6]) * u64::from(b[6])) + u64::from(a[7]) * u64::from(b[5])) + u64::from(a[8]) * u64::from(b[4])) + v113 * 0x1000000_u64) + (v121 ^ 0x1fffffff) * 0x200000_u64) + v129 * 0x40000_u64) + (v157 >> 29));
        let v163 = ((((((((0x0_u64 + u64::from(a[5]) * u64::from(b[8])) + u64::from(a[6]) * u64::from(b[7])) + u64::from(a[7]) * u64::from(b[6])) + u64::from(a[8]) * u64::from(b[5])) + v121 * 0x1000000_u64) + (v129 ^ 0x1fffffff) * 0x200000_u64) + v137 * 0x40000_u64) + (v160 >> 29));
        let v166 = (((((((0x0_u64 + u64::from(a[6]) * u64::from(b[8])) + u64::from(a[7]) * u64::from(b[7])) + u64::from(a[8]) * u64::from(b[6])) + v129 * 0x1000000_u64) + (v137 ^ 0x1fffffff) * 0x200000_u64) + v145 * 0x40000_u64) + (v163 >> 29));
        let v169 = (((((0x0_u64 + u64::from(a[7]) * u64::from(b[8])) + u64::from(a[8]) * u64::from(b[7])) + v137 * 0x1000000_u64) + (v145 ^ 0x1fffffff) * 0x200000_u64) + (v166 >> 29));
        let v172 = (((0x0_u64 + u64::from(a[8]) * u64::from(b[8])) + v145 * 0x1000000_u64) + (v169 >> 29));
        [
            (v147 & 0x1fffffff) as u32,
            (v154 & 0x1fffffff) as u32,
            (v157 & 0x1fffffff) as u32,
            (v160 & 0x1fffffff) as u32,
            (v163 & 0x1fffffff) as u32,
            (v166 & 0x1fffffff) as u32,
            (v169 & 0x1fffffff) as u32,
            (v172 & 0x1fffffff) as u32,
            (v172 >> 29) as u32,
        ]
    }
    #[inline(never)]
    fn square(a: &[u32; 9]) -> [u32; 9] {
        let v0 = (0x7f_u64 + u64::from(a[0]) * u64::from(a[1]));
        let v1 = (0x400_u64 + u64::from(a[0]) * u64::from(a[2]));
        let v8 = ((0x2200_u64 + u64::from(a[0]) * u64::from(a[3])) + u64::from(a[1]) * u64::from(a[2]));
        let v9 = ((0x0_u64 + u64::from(a[0]) * u64::from(a[4])) + u64::from(a[1]) * u64::from(a[3]));
        let v15 = (((0x1ff80000_u64 + u64::from(a[0]) * u64::from(a[5])) + u64::from(a[1]) * u64::from(a[4])) + u64::from(a[2]) * u64::from(a[3]));
        let v16 = (((0x1f83ffff_u64 + u64::from(a[0]) * u64::from(a[6])) + u64::from(a[1]) * u64::from(a[5])) + u64::from(a[2]) * u64::from(a[4]));
        let v21 = ((((0x19efffff_u64 + u64::from(a[0]) * u64::from(a[7])) + u64::from(a[1]) * u64::from(a[6])) + u64::from(a[2]) * u64::from(a[5])) + u64::from(a[3]) * u64::from(a[4]));
        let v22 = ((((0xffffff_u64 + u64::from(a[0]) * u64::from(a[8])) + u64::from(a[1]) * u64::from(a[7])) + u64::from(a[2]) * u64::from(a[6])) + u64::from(a[3]) * u64::from(a[5]));
        let v26 = ((((0x0_u64 + u64::from(a[1]) * u64::from(a[8])) + u64::from(a[2]) * u64::from(a[7])) + u64::from(a[3]) * u64::from(a[6])) + u64::from(a[4]) * u64::from(a[5]));
        let v27 = (((0x0_u64 + u64::from(a[2]) * u64::from(a[8])) + u64::from(a[3]) * u64::from(a[7])) + u64::from(a[4]) * u64::from(a[6]));
        let v30 = (((0x0_u64 + u64::from(a[3]) * u64::from(a[8])) + u64::from(a[4]) * u64::from(a[7])) + u64::from(a[5]) * u64::from(a[6]));
        let v31 = ((0x0_u64 + u64::from(a[4]) * u64::from(a[8])) + u64::from(a[5]) * u64::from(a[7]));
        let v33 = ((0x0_u64 + u64::from(a[5]) * u64::from(a[8])) + u64::from(a[6]) * u64::from(a[7]));
        let v34 = (0x0_u64 + u64::from(a[6]) * u64::from(a[8]));
        let v35 = (0x0_u64 + u64::from(a[7]) * u64::from(a[8]));
        let v52 = ((0x1fffffff_u64 + 0x1fffffff_u64) + u64::from(a[0]) * u64::from(a[0]));
        let v61 = (v52 & 0x1fffffff);
        let v63 = ((v0 + v0) + (v52 >> 29));
        let v69 = (v63 & 0x1fffffff);
        let v71 = (((v1 + v1) + u64::from(a[1]) * u64::from(a[1])) + (v63 >> 29));
        let v77 = (v71 & 0x1fffffff);
        let v79 = (((v8 + v8) + v61 * 0x200_u64) + (v71 >> 29));
        let v85 = (v79 & 0x1fffffff);
        let v87 = ((((v9 + v9) + u64::from(a[2]) * u64::from(a[2])) + v69 * 0x200_u64) + (v79 >> 29));
        let v93 = (v87 & 0x1fffffff);
        let v95 = (((v15 + v15) + v77 * 0x200_u64) + (v87 >> 29));
        let v101 = (v95 & 0x1fffffff);
        let v103 = (((((v16 + v16) + u64::from(a[3]) * u64::from(a[3])) + v61 * 0x40000_u64) + v85 * 0x200_u64) + (v95 >> 29));
        let v109 = (v103 & 0x1fffffff);
        let v111 = (((((v21 + v21) + (v61 ^ 0x1fffffff) * 0x200000_u64) + v69 * 0x40000_u64) + v93 * 0x200_u64) + (v103 >> 29));
        let v117 = (v111 & 0x1fffffff);
        let v119 = (((((((v22 + v22) + u64::from(a[4]) * u64::from(a[4])) + v61 * 0x1000000_u64) + (v69 ^ 0x1fffffff) * 0x200000_u64) + v77 * 0x40000_u64) + v101 * 0x200_u64) + (v111 >> 29));
        let v125 = (v119 & 0x1fffffff);
        let v127 = ((((((v26 + v26) + v69 * 0x1000000_u64) + (v77 ^ 0x1fffffff) * 0x200000_u64) + v85 * 0x40000_u64) + v109 * 0x200_u64) + (v119 >> 29));
        let v134 = (((((((v27 + v27) + u64::from(a[5]) * u64::from(a[5])) + v77 * 0x1000000_u64) + (v85 ^ 0x1fffffff) * 0x200000_u64) + v93 * 0x40000_u64) + v117 * 0x200_u64) + (v127 >> 29));
        let v137 = ((((((v30 + v30) + v85 * 0x1000000_u64) + (v93 ^ 0x1fffffff) * 0x200000_u64) + v101 * 0x40000_u64) + v125 * 0x200_u64) + (v134 >> 29));
        let v140 = ((((((v31 + v31) + u64::from(a[6]) * u64::from(a[6])) + v93 * 0x1000000_u64) + (v101 ^ 0x1fffffff) * 0x200000_u64) + v109 * 0x40000_u64) + (v137 >> 29));
        let v143 = (((((v33 + v33) + v101 * 0x1000000_u64) + (v109 ^ 0x1fffffff) * 0x200000_u64) + v117 * 0x40000_u64) + (v140 >> 29));
        let v146 = ((((((v34 + v34) + u64::from(a[7]) * u64::from(a[7])) + v109 * 0x1000000_u64) + (v117 ^ 0x1fffffff) * 0x200000_u64) + v125 * 0x40000_u64) + (v143 >> 29));
        let v149 = ((((v35 + v35) + v117 * 0x1000000_u64) + (v125 ^ 0x1fffffff) * 0x200000_u64) + (v146 >> 29));
        let v152 = (((0x0_u64 + u64::from(a[8]) * u64::from(a[8])) + v125 * 0x1000000_u64) + (v149 >> 29));
        [
            (v127 & 0x1fffffff) as u32,
            (v134 & 0x1fffffff) as u32,
            (v137 & 0x1fffffff) as u32,
            (v140 & 0x1fffffff) as u32,
            (v143 & 0x1fffffff) as u32,
            (v146 & 0x1fffffff) as u32,
            (v149 & 0x1fffffff) as u32,
            (v152 & 0x1fffffff) as u32,
            (v152 >> 29) as u32,
        ]
    }
    #[inline(always)]
    fn tighten(a: &[u32; 9]) -> [u32; 9] {
        let v24 = (u64::from(a[8]) >> 24);
        let v26 = (u64::from(a[0]) + v24 * 0x1_u64);
        let v33 = (u64::from(a[1]) + (v26 >> 29));
        let v36 = (u64::from(a[2]) + (v33 >> 29));
        let v39 = ((u64::from(a[3]) + v24 * 0x1ffffe00_u64) + (v36 >> 29));
        let v42 = ((u64::from(a[4]) + v24 * 0x1fffffff_u64) + (v39 >> 29));
        let v45 = ((u64::from(a[5]) + v24 * 0x1fffffff_u64) + (v42 >> 29));
        let v48 = ((u64::from(a[6]) + v24 * 0x1ffbffff_u64) + (v45 >> 29));
        let v51 = ((u64::from(a[7]) + v24 * 0x1fffff_u64) + (v48 >> 29));
        [
            (v26 & 0x1fffffff) as u32,
            (v33 & 0x1fffffff) as u32,
            (v36 & 0x1fffffff) as u32,
            (v39 & 0x1fffffff) as u32,
            (v42 & 0x1fffffff) as u32,
            (v45 & 0x1fffffff) as u32,
            (v48 & 0x1fffffff) as u32,
            (v51 & 0x1fffffff) as u32,
            ((u64::from(a[8]) & 0xffffff) + (v51 >> 29)) as u32,
        ]
    }
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    const PAIRS: bool = true;
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    #[inline(always)]
    fn mul_pair([a, b, c, d]: [&[u32; 9]; 4]) -> [[u32; 9]; 2] {
        use crate::field::pair::{Factor, Pair};
        let (a, b) = (Factor::limbs(a, c), Factor::limbs(b, d));
        let v0 = Pair::splat(0x1fffffff).plus(a[0].times(b[0]));
        let v81 = v0.and(0x1fffffff);
        let v83 = Pair::splat(0xff).plus(a[0].times(b[1])).plus(a[1].times(b[0])).plus(v0.right(29));
        let v89 = v83.and(0x1fffffff);
        let v91 = Pair::splat(0x800).plus(a[0].times(b[2])).plus(a[1].times(b[1])).plus(a[2].times(b[0])).plus(v83.right(29));
        let v97 = v91.and(0x1fffffff);
        let v99 = Pair::splat(0x4200).plus(a[0].times(b[3])).plus(a[1].times(b[2])).plus(a[2].times(b[1])).plus(a[3].times(b[0])).plus(v81.left(9)).plus(v91.right(29));
        let v105 = v99.and(0x1fffffff);
        let v107 = Pair::splat(0x0).plus(a[0].times(b[4])).plus(a[1].times(b[3])).plus(a[2].times(b[2])).plus(a[3].times(b[1])).plus(a[4].times(b[0])).plus(v89.left(9)).plus(v99.right(29));
        let v113 = v107.and(0x1fffffff);
        let v115 = Pair::splat(0x1ff00000).plus(a[0].times(b[5])).plus(a[1].times(b[4])).plus(a[2].times(b[3])).plus(a[3].times(b[2])).plus(a[4].times(b[1])).plus(a[5].times(b[0])).plus(v97.left(9)).plus(v107.right(29));
        let v121 = v115.and(0x1fffffff);
        let v123 = Pair::splat(0x1f03ffff).plus(a[0].times(b[6])).plus(a[1].times(b[5])).plus(a[2].times(b[4])).plus(a[3].times(b[3])).plus(a[4].times(b[2])).plus(a[5].times(b[1])).plus(a[6].times(b[0])).plus(v81.left(18)).plus(v105.left(9)).plus(v115.right(29));
        let v129 = v123.and(0x1fffffff);
        let v131 = Pair::splat(0x13ffffff).plus(a[0].times(b[7])).plus(a[1].times(b[6])).plus(a[2].times(b[5])).plus(a[3].times(b[4])).plus(a[4].times(b[3])).plus(a[5].times(b[2])).plus(a[6].times(b[1])).plus(a[7].times(b[0])).plus(v81.xor(0x1fffffff).left(21)).plus(v89.left(18)).plus(v113.left(9)).plus(v123.right(29));
        let v137 = v131.and(0x1fffffff);
        let v139 = Pair::splat(0xffffff).plus(a[0].times(b[8])).plus(a[1].times(b[7])).plus(a[2].times(b[6])).plus(a[3].times(b[5])).plus(a[4].times(b[4])).plus(a[5].times(b[3])).plus(a[6].times(b[2])).plus(a[7].times(b[1])).plus(a[8].times(b[0])).plus(v81.left(24)).plus(v89.xor(0x1fffffff).left(21)).plus(v97.left(18)).plus(v121.left(9)).plus(v131.right(29));
        let v145 = v139.and(0x1fffffff);
        let v147 = Pair::splat(0x0).plus(a[1].times(b[8])).plus(a[2].times(b[7])).plus(a[3].times(b[6])).plus(a[4].times(b[5])).plus(a[5].times(b[4])).plus(a[6].times(b[3])).plus(a[7].times(b[2])).plus(a[8].times(b[1])).plus(v89.left(24)).plus(v97.xor(0x1fffffff).left(21)).plus(v105.left(18)).plus(v129.left(9)).plus(v139.right(29));
        let v154 = Pair::splat(0x0).plus(a[2].times(b[8])).plus(a[3].times(b[7])).plus(a[4].times(b[6])).plus(a[5].times(b[5])).plus(a[6].times(b[4])).plus(a[7].times(b[3])).plus(a[8].times(b[2])).plus(v97.left(24)).plus(v105.xor(0x1fffffff).left(21)).plus(v113.left(18)).plus(v137.left(9)).plus(v147.right(29));
        let v157 = Pair::splat(0x0).plus(a[3].times(b[8])).plus(a[4].times(b[7])).plus(a[5].times(b[6])).plus(a[6].times(b[5])).plus(a[7].times(b[4])).plus(a[8].times(b[3])).plus(v105.left(24)).plus(v113.xor(0x1fffffff).left(21)).plus(v121.left(18)).plus(v145.left(9)).plus(v154.right(29));
        let v160 = Pair::splat(0x0).plus(a[4].times(b[8])).plus(a[5].times(b[7])).plus(a[6].times(b[6])).plus(a[7].times(b[5])).plus(a[8].times(b[4])).plus(v113.left(24)).plus(v121.xor(0x1fffffff).left(21)).plus(v129.left(18)).plus(v157.right(29));
        let v163 = Pair::splat(0x0).plus(a[5].times(b[8])).plus(a[6].times(b[7])).plus(a[7].times(b[6])).plus(a[8].times(b[5])).plus(v121.left(24)).plus(v129.xor(0x1fffffff).left(21)).plus(v137.left(18)).plus(v160.right(29));
        let v166 = Pair::splat(0x0).plus(a[6].times(b[8])).plus(a[7].times(b[7])).plus(a[8].times(b[6])).plus(v129.left(24)).plus(v137.xor(0x1fffffff).left(21)).plus(v145.left(18)).plus(v163.right(29));
        let v169 = Pair::splat(0x0).plus(a[7].times(b[8])).plus(a[8].times(b[7])).plus(v137.left(24)).plus(v145.xor(0x1fffffff).left(21)).plus(v166.right(29));
        let v172 = Pair::splat(0x0).plus(a[8].times(b[8])).plus(v145.left(24)).plus(v169.right(29));
        Pair::apart([
            v147.and(0x1fffffff),
            v154.and(0x1fffffff),
            v157.and(0x1fffffff),
            v160.and(0x1fffffff),
            v163.and(0x1fffffff),
            v166.and(0x1fffffff),
            v169.and(0x1fffffff),
            v172.and(0x1fffffff),
            v172.right(29),
        ])
    }
}
