// Written by tools/fieldgen; change that and run `make generate`.
//! Montgomery arithmetic modulo 0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f
//! on 9x29 limbs, with R = 2^261.
//!
//! Largest tight limbs: 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffd
//! Largest loose limbs: 0x3ffffffe, 0x3ffffffe, 0x5fffffff, 0x5ffffffd, 0x5ffffffd, 0x5ffffffd, 0x5ffffffd, 0x5ffffffd, 0x3fffffb
//!
//! `add`, `sub` and `three_halves` take tight elements and give loose ones. `mul`,
//! `square` and `tighten` take loose and give tight. `sub_both` takes and gives tight.
#![allow(unused_parens, clippy::identity_op, clippy::unnecessary_cast)]

use crate::ct::opaque;
use crate::field::narrow::Radix29;

impl Radix29 for super::moduli::Secp256k1P {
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
        let v9 = ((u64::from(a[0]) + 0x3ffff85e_u64) - u64::from(b[0]));
        let v19 = (((u64::from(a[1]) + 0x3fffffee_u64) - u64::from(b[1])) + (v9 >> 29));
        [
            (v9 & 0x1fffffff) as u32,
            (v19 & 0x1fffffff) as u32,
            (((u64::from(a[2]) + 0x3ffffffe_u64) - u64::from(b[2])) + (v19 >> 29)) as u32,
            ((u64::from(a[3]) + 0x3ffffffe_u64) - u64::from(b[3])) as u32,
            ((u64::from(a[4]) + 0x3ffffffe_u64) - u64::from(b[4])) as u32,
            ((u64::from(a[5]) + 0x3ffffffe_u64) - u64::from(b[5])) as u32,
            ((u64::from(a[6]) + 0x3ffffffe_u64) - u64::from(b[6])) as u32,
            ((u64::from(a[7]) + 0x3ffffffe_u64) - u64::from(b[7])) as u32,
            ((u64::from(a[8]) + 0x1fffffe_u64) - u64::from(b[8])) as u32,
        ]
    }
    #[inline(always)]
    fn three_halves(a: &[u32; 9]) -> [u32; 9] {
        let v0 = (u64::from(a[0]) & 0x1);
        let v14 = (((u64::from(a[0]) + (u64::from(a[0]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1ffffe18)) + ((u64::from(a[1]) & 0x1) << 28));
        let v62 = ((((u64::from(a[1]) + (u64::from(a[1]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1ffffffb)) + ((u64::from(a[2]) & 0x1) << 28)) + (v14 >> 29));
        let v65 = ((((u64::from(a[2]) + (u64::from(a[2]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1fffffff)) + ((u64::from(a[3]) & 0x1) << 28)) + (v62 >> 29));
        let v68 = ((((u64::from(a[3]) + (u64::from(a[3]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1fffffff)) + ((u64::from(a[4]) & 0x1) << 28)) + (v65 >> 29));
        let v71 = ((((u64::from(a[4]) + (u64::from(a[4]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1fffffff)) + ((u64::from(a[5]) & 0x1) << 28)) + (v68 >> 29));
        let v74 = ((((u64::from(a[5]) + (u64::from(a[5]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1fffffff)) + ((u64::from(a[6]) & 0x1) << 28)) + (v71 >> 29));
        let v77 = ((((u64::from(a[6]) + (u64::from(a[6]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1fffffff)) + ((u64::from(a[7]) & 0x1) << 28)) + (v74 >> 29));
        let v80 = ((((u64::from(a[7]) + (u64::from(a[7]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1fffffff)) + ((u64::from(a[8]) & 0x1) << 28)) + (v77 >> 29));
        [
            (v14 & 0x1fffffff) as u32,
            (v62 & 0x1fffffff) as u32,
            (v65 & 0x1fffffff) as u32,
            (v68 & 0x1fffffff) as u32,
            (v71 & 0x1fffffff) as u32,
            (v74 & 0x1fffffff) as u32,
            (v77 & 0x1fffffff) as u32,
            (v80 & 0x1fffffff) as u32,
            (((u64::from(a[8]) + (u64::from(a[8]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x7fffff)) + (v80 >> 29)) as u32,
        ]
    }
    #[inline(always)]
    fn sub_both(a: &[u32; 9], b: &[u32; 9], c: &[u32; 9]) -> [u32; 9] {
        let v26 = (((u64::from(a[8]) + 0x3fffffd_u64) - u64::from(b[8])) - u64::from(c[8]));
        let v51 = (v26 >> 24);
        let v53 = ((((u64::from(a[0]) + 0x5ffff0bc_u64) - u64::from(b[0])) - u64::from(c[0])) + v51 * 0x3d1_u64);
        let v56 = (((((u64::from(a[1]) + 0x5fffffdd_u64) - u64::from(b[1])) - u64::from(c[1])) + v51 * 0x8_u64) + (v53 >> 29));
        let v59 = ((((u64::from(a[2]) + 0x5ffffffd_u64) - u64::from(b[2])) - u64::from(c[2])) + (v56 >> 29));
        let v62 = ((((u64::from(a[3]) + 0x5ffffffd_u64) - u64::from(b[3])) - u64::from(c[3])) + (v59 >> 29));
        let v65 = ((((u64::from(a[4]) + 0x5ffffffd_u64) - u64::from(b[4])) - u64::from(c[4])) + (v62 >> 29));
        let v68 = ((((u64::from(a[5]) + 0x5ffffffd_u64) - u64::from(b[5])) - u64::from(c[5])) + (v65 >> 29));
        let v71 = ((((u64::from(a[6]) + 0x5ffffffd_u64) - u64::from(b[6])) - u64::from(c[6])) + (v68 >> 29));
        let v74 = ((((u64::from(a[7]) + 0x5ffffffd_u64) - u64::from(b[7])) - u64::from(c[7])) + (v71 >> 29));
        [
            (v53 & 0x1fffffff) as u32,
            (v56 & 0x1fffffff) as u32,
            (v59 & 0x1fffffff) as u32,
            (v62 & 0x1fffffff) as u32,
            (v65 & 0x1fffffff) as u32,
            (v68 & 0x1fffffff) as u32,
            (v71 & 0x1fffffff) as u32,
            (v74 & 0x1fffffff) as u32,
            ((v26 & 0xffffff) + (v74 >> 29)) as u32,
        ]
    }
    #[inline(never)]
    fn mul(a: &[u32; 9], b: &[u32; 9]) -> [u32; 9] {
        let v0 = (0x1ffffc2f_u64 + u64::from(a[0]) * u64::from(b[0]));
        let v81 = (v0.wrapping_mul(0x12253531_u64) & 0x1fffffff);
        let v86 = ((((0x1ffbb4e0_u64 + u64::from(a[0]) * u64::from(b[1])) + u64::from(a[1]) * u64::from(b[0])) + ((v0 + v81 * 0x1ffffc2f_u64) >> 29)) + (v81 ^ 0x1fffffff) * 0x9_u64);
        let v88 = (v86.wrapping_mul(0x12253531_u64) & 0x1fffffff);
        let v93 = (((((0x1ffff6ff_u64 + u64::from(a[0]) * u64::from(b[2])) + u64::from(a[1]) * u64::from(b[1])) + u64::from(a[2]) * u64::from(b[0])) + ((v86 + v88 * 0x1ffffc2f_u64) >> 29)) + (v88 ^ 0x1fffffff) * 0x9_u64);
        let v95 = (v93.wrapping_mul(0x12253531_u64) & 0x1fffffff);
        let v100 = ((((((0x1fffffff_u64 + u64::from(a[0]) * u64::from(b[3])) + u64::from(a[1]) * u64::from(b[2])) + u64::from(a[2]) * u64::from(b[1])) + u64::from(a[3]) * u64::from(b[0])) + ((v93 + v95 * 0x1ffffc2f_u64) >> 29)) + (v95 ^ 0x1fffffff) * 0x9_u64);
        let v102 = (v100.wrapping_mul(0x12253531_u64) & 0x1fffffff);
        let v107 = (((((((0x1fffffff_u64 + u64::from(a[0]) * u64::from(b[4])) + u64::from(a[1]) * u64::from(b[3])) + u64::from(a[2]) * u64::from(b[2])) + u64::from(a[3]) * u64::from(b[1])) + u64::from(a[4]) * u64::from(b[0])) + ((v100 + v102 * 0x1ffffc2f_u64) >> 29)) + (v102 ^ 0x1fffffff) * 0x9_u64);
        let v109 = (v107.wrapping_mul(0x12253531_u64) & 0x1fffffff);
        let v114 = ((((((((0x1fffffff_u64 + u64::from(a[0]) * u64::from(b[5])) + u64::from(a[1]) * u64::from(b[4])) + u64::from(a[2]) * u64::from(b[3])) + u64::from(a[3]) * u64::from(b[2])) + u64::from(a[4]) * u64::from(b[1])) + u64::from(a[5]) * u64::from(b[0])) + ((v107 + v109 * 0x1ffffc2f_u64) >> 29)) + (v109 ^ 0x1fffffff) * 0x9_u64);
        let v116 = (v114.wrapping_mul(0x12253531_u64) & 0x1fffffff);
        let v121 = (((((((((0x1fffffff_u64 + u64::from(a[0]) * u64::from(b[6])) + u64::from(a[1]) * u64::from(b[5])) + u64::from(a[2]) * u64::from(b[4])) + u64::from(a[3]) * u64::from(b[3])) + u64::from(a[4]) * u64::from(b[2])) + u64::from(a[5]) * u64::from(b[1])) + u64::from(a[6]) * u64::from(b[0])) + ((v114 + v116 * 0x1ffffc2f_u64) >> 29)) + (v116 ^ 0x1fffffff) * 0x9_u64);
        let v123 = (v121.wrapping_mul(0x12253531_u64) & 0x1fffffff);
        let v128 = ((((((((((0x1fffffff_u64 + u64::from(a[0]) * u64::from(b[7])) + u64::from(a[1]) * u64::from(b[6])) + u64::from(a[2]) * u64::from(b[5])) + u64::from(a[3]) * u64::from(b[4])) + u64::from(a[4]) * u64::from(b[3])) + u64::from(a[5]) * u64::from(b[2])) + u64::from(a[6]) * u64::from(b[1])) + u64::from(a[7]) * u64::from(b[0])) + ((v121 + v123 * 0x1ffffc2f_u64) >> 29)) + (v123 ^ 0x1fffffff) * 0x9_u64);
        let v130 = (v128.wrapping_mul(0x12253531_u64) & 0x1fffffff);
        let v135 = ((((((((((((0xffffff_u64 + u64::from(a[0]) * u64::from(b[8])) + u64::from(a[1]) * u64::from(b[7])) + u64::from(a[2]) * u64::from(b[6])) + u64::from(a[3]) * u64::from(b[5])) + u64::from(a[4]) * u64::from(b[4])) + u64::from(a[5]) * u64::from(b[3])) + u64::from(a[6]) * u64::from(b[2])) + u64::from(a[7]) * u64::from(b[1])) + u64::from(a[8]) * u64::from(b[0])) + v81 * 0x1000000_u64) + ((v128 + v130 * 0x1ffffc2f_u64) >> 29)) + (v130 ^ 0x1fffffff) * 0x9_u64);
        let v137 = (v135.wrapping_mul(0x12253531_u64) & 0x1fffffff);
        let v142 = (((((((((((0x0_u64 + u64::from(a[1]) * u64::from(b[8])) + u64::from(a[2]) * u64::from(b[7])) + u64::from(a[3]) * u64::from(b[6])) + u64::from(a[4]) * u64::from(b[5])) + u64::from(a[5]) * u64::from(b[4])) + u64::from(a[6]) * u64::from(b[3])) + u64::from(a[7]) * u64::from(b[2])) + u64::from(a[8]) * u64::from(b[1])) + v88 * 0x1000000_u64) + ((v135 + v137 * 0x1ffffc2f_u64) >> 29)) + (v137 ^ 0x1fffffff) * 0x9_u64);
        let v145 = (((((((((0x0_u64 + u64::from(a[2]) * u64::from(b[8])) + u64::from(a[3]) * u64::from(b[7])) + u64::from(a[4]) * u64::from(b[6])) + u64::from(a[5]) * u64::from(b[5])) + u64::from(a[6]) * u64::from(b[4])) + u64::from(a[7]) * u64::from(b[3])) + u64::from(a[8]) * u64::from(b[2])) + v95 * 0x1000000_u64) + (v142 >> 29));
        let v148 = ((((((((0x0_u64 + u64::from(a[3]) * u64::from(b[8])) + u64::from(a[4]) * u64::from(b[7])) + u64::from(a[5]) * u64::from(b[6])) + u64::from(a[6]) * u64::from(b[5])) + u64::from(a[7]) * u64::from(b[4])) + u64::from(a[8]) * u64::from(b[3])) + v102 * 0x1000000_u64) + (v145 >> 29));
        let v151 = (((((((0x0_u64 + u64::from(a[4]) * u64::from(b[8])) + u64::from(a[5]) * u64::from(b[7])) + u64::from(a[6]) * u64::from(b[6])) + u64::from(a[7]) * u64::from(b[5])) + u64::from(a[8]) * u64::from(b[4])) + v109 * 0x1000000_u64) + (v148 >> 29));
        let v154 = ((((((0x0_u64 + u64::from(a[5]) * u64::from(b[8])) + u64::from(a[6]) * u64::from(b[7])) + u64::from(a[7]) * u64::from(b[6])) + u64::from(a[8]) * u64::from(b[5])) + v116 * 0x1000000_u64) + (v151 >> 29));
        let v157 = (((((0x0_u64 + u64::from(a[6]) * u64::from(b[8])) + u64::from(a[7]) * u64::from(b[7])) + u64::from(a[8]) * u64::from(b[6])) + v123 * 0x1000000_u64) + (v154 >> 29));
        let v160 = ((((0x0_u64 + u64::from(a[7]) * u64::from(b[8])) + u64::from(a[8]) * u64::from(b[7])) + v130 * 0x1000000_u64) + (v157 >> 29));
        let v163 = (((0x0_u64 + u64::from(a[8]) * u64::from(b[8])) + v137 * 0x1000000_u64) + (v160 >> 29));
        [
            (v142 & 0x1fffffff) as u32,
            (v145 & 0x1fffffff) as u32,
            (v148 & 0x1fffffff) as u32,
            (v151 & 0x1fffffff) as u32,
            (v154 & 0x1fffffff) as u32,
            (v157 & 0x1fffffff) as u32,
            (v160 & 0x1fffffff) as u32,
            (v163 & 0x1fffffff) as u32,
            (v163 >> 29) as u32,
        ]
    }
    #[inline(never)]
    fn square(a: &[u32; 9]) -> [u32; 9] {
        let v0 = (0x1ffdda6c_u64 + u64::from(a[0]) * u64::from(a[1]));
        let v1 = (0x1ffffb7f_u64 + u64::from(a[0]) * u64::from(a[2]));
        let v8 = ((0x1fffffff_u64 + u64::from(a[0]) * u64::from(a[3])) + u64::from(a[1]) * u64::from(a[2]));
        let v9 = ((0x1fffffff_u64 + u64::from(a[0]) * u64::from(a[4])) + u64::from(a[1]) * u64::from(a[3]));
        let v15 = (((0x1fffffff_u64 + u64::from(a[0]) * u64::from(a[5])) + u64::from(a[1]) * u64::from(a[4])) + u64::from(a[2]) * u64::from(a[3]));
        let v16 = (((0x1fffffff_u64 + u64::from(a[0]) * u64::from(a[6])) + u64::from(a[1]) * u64::from(a[5])) + u64::from(a[2]) * u64::from(a[4]));
        let v21 = ((((0x1fffffff_u64 + u64::from(a[0]) * u64::from(a[7])) + u64::from(a[1]) * u64::from(a[6])) + u64::from(a[2]) * u64::from(a[5])) + u64::from(a[3]) * u64::from(a[4]));
        let v22 = ((((0xffffff_u64 + u64::from(a[0]) * u64::from(a[8])) + u64::from(a[1]) * u64::from(a[7])) + u64::from(a[2]) * u64::from(a[6])) + u64::from(a[3]) * u64::from(a[5]));
        let v26 = ((((0x0_u64 + u64::from(a[1]) * u64::from(a[8])) + u64::from(a[2]) * u64::from(a[7])) + u64::from(a[3]) * u64::from(a[6])) + u64::from(a[4]) * u64::from(a[5]));
        let v27 = (((0x0_u64 + u64::from(a[2]) * u64::from(a[8])) + u64::from(a[3]) * u64::from(a[7])) + u64::from(a[4]) * u64::from(a[6]));
        let v30 = (((0x0_u64 + u64::from(a[3]) * u64::from(a[8])) + u64::from(a[4]) * u64::from(a[7])) + u64::from(a[5]) * u64::from(a[6]));
        let v31 = ((0x0_u64 + u64::from(a[4]) * u64::from(a[8])) + u64::from(a[5]) * u64::from(a[7]));
        let v33 = ((0x0_u64 + u64::from(a[5]) * u64::from(a[8])) + u64::from(a[6]) * u64::from(a[7]));
        let v34 = (0x0_u64 + u64::from(a[6]) * u64::from(a[8]));
        let v35 = (0x0_u64 + u64::from(a[7]) * u64::from(a[8]));
        let v52 = ((0xffffc2f_u64 + 0xffffc2f_u64) + u64::from(a[0]) * u64::from(a[0]));
        let v61 = (v52.wrapping_mul(0x12253531_u64) & 0x1fffffff);
        let v66 = (((v0 + v0) + ((v52 + v61 * 0x1ffffc2f_u64) >> 29)) + (v61 ^ 0x1fffffff) * 0x9_u64);
        let v68 = (v66.wrapping_mul(0x12253531_u64) & 0x1fffffff);
        let v73 = ((((v1 + v1) + u64::from(a[1]) * u64::from(a[1])) + ((v66 + v68 * 0x1ffffc2f_u64) >> 29)) + (v68 ^ 0x1fffffff) * 0x9_u64);
        let v75 = (v73.wrapping_mul(0x12253531_u64) & 0x1fffffff);
        let v80 = (((v8 + v8) + ((v73 + v75 * 0x1ffffc2f_u64) >> 29)) + (v75 ^ 0x1fffffff) * 0x9_u64);
        let v82 = (v80.wrapping_mul(0x12253531_u64) & 0x1fffffff);
        let v87 = ((((v9 + v9) + u64::from(a[2]) * u64::from(a[2])) + ((v80 + v82 * 0x1ffffc2f_u64) >> 29)) + (v82 ^ 0x1fffffff) * 0x9_u64);
        let v89 = (v87.wrapping_mul(0x12253531_u64) & 0x1fffffff);
        let v94 = (((v15 + v15) + ((v87 + v89 * 0x1ffffc2f_u64) >> 29)) + (v89 ^ 0x1fffffff) * 0x9_u64);
        let v96 = (v94.wrapping_mul(0x12253531_u64) & 0x1fffffff);
        let v101 = ((((v16 + v16) + u64::from(a[3]) * u64::from(a[3])) + ((v94 + v96 * 0x1ffffc2f_u64) >> 29)) + (v96 ^ 0x1fffffff) * 0x9_u64);
        let v103 = (v101.wrapping_mul(0x12253531_u64) & 0x1fffffff);
        let v108 = (((v21 + v21) + ((v101 + v103 * 0x1ffffc2f_u64) >> 29)) + (v103 ^ 0x1fffffff) * 0x9_u64);
        let v110 = (v108.wrapping_mul(0x12253531_u64) & 0x1fffffff);
        let v115 = (((((v22 + v22) + u64::from(a[4]) * u64::from(a[4])) + v61 * 0x1000000_u64) + ((v108 + v110 * 0x1ffffc2f_u64) >> 29)) + (v110 ^ 0x1fffffff) * 0x9_u64);
        let v117 = (v115.wrapping_mul(0x12253531_u64) & 0x1fffffff);
        let v122 = ((((v26 + v26) + v68 * 0x1000000_u64) + ((v115 + v117 * 0x1ffffc2f_u64) >> 29)) + (v117 ^ 0x1fffffff) * 0x9_u64);
        let v125 = ((((v27 + v27) + u64::from(a[5]) * u64::from(a[5])) + v75 * 0x1000000_u64) + (v122 >> 29));
        let v128 = (((v30 + v30) + v82 * 0x1000000_u64) + (v125 >> 29));
        let v131 = ((((v31 + v31) + u64::from(a[6]) * u64::from(a[6])) + v89 * 0x1000000_u64) + (v128 >> 29));
        let v134 = (((v33 + v33) + v96 * 0x1000000_u64) + (v131 >> 29));
        let v137 = ((((v34 + v34) + u64::from(a[7]) * u64::from(a[7])) + v103 * 0x1000000_u64) + (v134 >> 29));
        let v140 = (((v35 + v35) + v110 * 0x1000000_u64) + (v137 >> 29));
        let v143 = (((0x0_u64 + u64::from(a[8]) * u64::from(a[8])) + v117 * 0x1000000_u64) + (v140 >> 29));
        [
            (v122 & 0x1fffffff) as u32,
            (v125 & 0x1fffffff) as u32,
            (v128 & 0x1fffffff) as u32,
            (v131 & 0x1fffffff) as u32,
            (v134 & 0x1fffffff) as u32,
            (v137 & 0x1fffffff) as u32,
            (v140 & 0x1fffffff) as u32,
            (v143 & 0x1fffffff) as u32,
            (v143 >> 29) as u32,
        ]
    }
    #[inline(always)]
    fn tighten(a: &[u32; 9]) -> [u32; 9] {
        let v24 = (u64::from(a[8]) >> 24);
        let v26 = (u64::from(a[0]) + v24 * 0x3d1_u64);
        let v29 = ((u64::from(a[1]) + v24 * 0x8_u64) + (v26 >> 29));
        let v32 = (u64::from(a[2]) + (v29 >> 29));
        let v35 = (u64::from(a[3]) + (v32 >> 29));
        let v38 = (u64::from(a[4]) + (v35 >> 29));
        let v41 = (u64::from(a[5]) + (v38 >> 29));
        let v44 = (u64::from(a[6]) + (v41 >> 29));
        let v47 = (u64::from(a[7]) + (v44 >> 29));
        [
            (v26 & 0x1fffffff) as u32,
            (v29 & 0x1fffffff) as u32,
            (v32 & 0x1fffffff) as u32,
            (v35 & 0x1fffffff) as u32,
            (v38 & 0x1fffffff) as u32,
            (v41 & 0x1fffffff) as u32,
            (v44 & 0x1fffffff) as u32,
            (v47 & 0x1fffffff) as u32,
            ((u64::from(a[8]) & 0xffffff) + (v47 >> 29)) as u32,
        ]
    }
}
