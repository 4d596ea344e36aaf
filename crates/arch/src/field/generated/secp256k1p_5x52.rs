// Written by tools/fieldgen; change that and run `make generate`.
//! Montgomery arithmetic modulo 0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f
//! on 5x52 limbs, with R = 2^260.
//!
//! Largest tight limbs: 0xfffffffffffff, 0xfffffffffffff, 0xfffffffffffff, 0xfffffffffffff, 0x1fffffffffffd
//! Largest loose limbs: 0xfffffffffffff, 0xfffffffffffff, 0xfffffffffffff, 0xfffffffffffff, 0x3fffffffffffd
//!
//! `add`, `sub` and `three_halves` take tight elements and give loose ones. `mul`,
//! `square` and `tighten` take loose and give tight. `sub_both` takes and gives tight.
//! The `mul_sub` routines are like `mul`, but `c` is tight.
#![allow(unused_parens, clippy::identity_op, clippy::unnecessary_cast)]

use crate::field::ifma_quad::QuadArithmetic;
use crate::field::lane_limbs::LaneArithmetic;
use crate::field::vector::Vector;

impl LaneArithmetic<5> for super::moduli::Secp256k1P {
    const WIDTH: usize = 52;
    #[inline(always)]
    fn add<V: Vector>(a: &[V; 5], b: &[V; 5]) -> [V; 5] {
        let v0 = a[0].plus(b[0]);
        let v1 = a[1].plus(b[1]);
        let v2 = a[2].plus(b[2]);
        let v3 = a[3].plus(b[3]);
        let v4 = a[4].plus(b[4]);
        let v5 = v0.right(52);
        let v6 = v1.plus(v5);
        let v7 = v0.and(V::splat(0xfffffffffffff));
        let v8 = v6.right(52);
        let v9 = v2.plus(v8);
        let v10 = v6.and(V::splat(0xfffffffffffff));
        let v11 = v9.right(52);
        let v12 = v3.plus(v11);
        let v13 = v9.and(V::splat(0xfffffffffffff));
        let v14 = v12.right(52);
        let v15 = v4.plus(v14);
        let v16 = v12.and(V::splat(0xfffffffffffff));
        [
            v7,
            v10,
            v13,
            v16,
            v15,
        ]
    }
    #[inline(always)]
    fn sub<V: Vector>(a: &[V; 5], b: &[V; 5]) -> [V; 5] {
        let v0 = a[0].plus(V::splat(0x1ffffdfffff85e));
        let v1 = a[1].plus(V::splat(0x1ffffffffffffe));
        let v2 = a[2].plus(V::splat(0x1ffffffffffffe));
        let v3 = a[3].plus(V::splat(0x1ffffffffffffe));
        let v4 = a[4].plus(V::splat(0x1fffffffffffe));
        let v5 = v0.minus(b[0]);
        let v6 = v1.minus(b[1]);
        let v7 = v2.minus(b[2]);
        let v8 = v3.minus(b[3]);
        let v9 = v4.minus(b[4]);
        let v10 = v5.right(52);
        let v11 = v6.plus(v10);
        let v12 = v5.and(V::splat(0xfffffffffffff));
        let v13 = v11.right(52);
        let v14 = v7.plus(v13);
        let v15 = v11.and(V::splat(0xfffffffffffff));
        let v16 = v14.right(52);
        let v17 = v8.plus(v16);
        let v18 = v14.and(V::splat(0xfffffffffffff));
        let v19 = v17.right(52);
        let v20 = v9.plus(v19);
        let v21 = v17.and(V::splat(0xfffffffffffff));
        [
            v12,
            v15,
            v18,
            v21,
            v20,
        ]
    }
    #[inline(always)]
    fn three_halves<V: Vector>(a: &[V; 5]) -> [V; 5] {
        let v0 = a[0].and(V::splat(0x1));
        let v1 = a[1].and(V::splat(0x1));
        let v2 = a[2].and(V::splat(0x1));
        let v3 = a[3].and(V::splat(0x1));
        let v4 = a[4].and(V::splat(0x1));
        let v5 = a[0].right(1);
        let v6 = a[0].plus(v5);
        let v7 = V::splat(0).minus(v0).and(V::splat(0xfffff7ffffe18));
        let v8 = v6.plus(v7);
        let v9 = v1.left(51);
        let v10 = v8.plus(v9);
        let v11 = a[1].right(1);
        let v12 = a[1].plus(v11);
        let v13 = V::splat(0).minus(v0).and(V::splat(0xfffffffffffff));
        let v14 = v12.plus(v13);
        let v15 = v2.left(51);
        let v16 = v14.plus(v15);
        let v17 = a[2].right(1);
        let v18 = a[2].plus(v17);
        let v19 = V::splat(0).minus(v0).and(V::splat(0xfffffffffffff));
        let v20 = v18.plus(v19);
        let v21 = v3.left(51);
        let v22 = v20.plus(v21);
        let v23 = a[3].right(1);
        let v24 = a[3].plus(v23);
        let v25 = V::splat(0).minus(v0).and(V::splat(0xfffffffffffff));
        let v26 = v24.plus(v25);
        let v27 = v4.left(51);
        let v28 = v26.plus(v27);
        let v29 = a[4].right(1);
        let v30 = a[4].plus(v29);
        let v31 = V::splat(0).minus(v0).and(V::splat(0x7fffffffffff));
        let v32 = v30.plus(v31);
        let v33 = v10.right(52);
        let v34 = v16.plus(v33);
        let v35 = v10.and(V::splat(0xfffffffffffff));
        let v36 = v34.right(52);
        let v37 = v22.plus(v36);
        let v38 = v34.and(V::splat(0xfffffffffffff));
        let v39 = v37.right(52);
        let v40 = v28.plus(v39);
        let v41 = v37.and(V::splat(0xfffffffffffff));
        let v42 = v40.right(52);
        let v43 = v32.plus(v42);
        let v44 = v40.and(V::splat(0xfffffffffffff));
        [
            v35,
            v38,
            v41,
            v44,
            v43,
        ]
    }
    #[inline(always)]
    fn sub_both<V: Vector>(a: &[V; 5], b: &[V; 5], c: &[V; 5]) -> [V; 5] {
        let v0 = a[0].plus(V::splat(0x2ffffbfffff0bc));
        let v1 = a[1].plus(V::splat(0x2ffffffffffffd));
        let v2 = a[2].plus(V::splat(0x2ffffffffffffd));
        let v3 = a[3].plus(V::splat(0x2ffffffffffffd));
        let v4 = a[4].plus(V::splat(0x3fffffffffffd));
        let v5 = v0.minus(b[0]);
        let v6 = v1.minus(b[1]);
        let v7 = v2.minus(b[2]);
        let v8 = v3.minus(b[3]);
        let v9 = v4.minus(b[4]);
        let v10 = v5.minus(c[0]);
        let v11 = v6.minus(c[1]);
        let v12 = v7.minus(c[2]);
        let v13 = v8.minus(c[3]);
        let v14 = v9.minus(c[4]);
        let v27 = v14.right(48);
        let v28 = v14.and(V::splat(0xffffffffffff));
        let v29 = v10.plus_low_product(v27, V::splat(0x1000003d1));
        let v30 = v29.right(52);
        let v31 = v11.plus(v30);
        let v32 = v29.and(V::splat(0xfffffffffffff));
        let v33 = v31.right(52);
        let v34 = v12.plus(v33);
        let v35 = v31.and(V::splat(0xfffffffffffff));
        let v36 = v34.right(52);
        let v37 = v13.plus(v36);
        let v38 = v34.and(V::splat(0xfffffffffffff));
        let v39 = v37.right(52);
        let v40 = v28.plus(v39);
        let v41 = v37.and(V::splat(0xfffffffffffff));
        [
            v32,
            v35,
            v38,
            v41,
            v40,
        ]
    }
    #[inline(always)]
    fn mul<V: Vector>(a: &[V; 5], b: &[V; 5]) -> [V; 5] {
        let v1 = V::splat(0xfffefffffc2f0).plus_high_product(a[0], b[0]);
        let v0 = V::splat(0xffffefffffc2f).plus_low_product(a[0], b[0]);
        let v2 = v1.plus_low_product(a[0], b[1]);
        let v50 = V::splat(0).plus_low_product(v0, V::splat(0x8091dd2253531));
        let v3 = V::splat(0xfffffffffffff).plus_high_product(a[0], b[1]);
        let v4 = v2.plus_low_product(a[1], b[0]);
        let v51 = v0.plus_low_product(v50, V::splat(0xffffefffffc2f));
        let v5 = v3.plus_high_product(a[1], b[0]);
        let v52 = v4.plus_high_product(v50, V::splat(0xffffefffffc2f));
        let v53 = v51.right(52);
        let v6 = v5.plus_low_product(a[1], b[1]);
        let v7 = V::splat(0xfffffffffffff).plus_high_product(a[1], b[1]);
        let v54 = v52.plus(v53);
        let v55 = v50.xor(V::splat(0xfffffffffffff));
        let v56 = v54.plus_low_product(v55, V::splat(0x1));
        let v8 = v6.plus_low_product(a[0], b[2]);
        let v9 = v7.plus_high_product(a[0], b[2]);
        let v13 = V::splat(0xffffffffffff).plus_high_product(a[1], b[2]);
        let v59 = V::splat(0).plus_low_product(v56, V::splat(0x8091dd2253531));
        let v10 = v8.plus_low_product(a[2], b[0]);
        let v11 = v9.plus_high_product(a[2], b[0]);
        let v15 = v13.plus_high_product(a[2], b[1]);
        let v60 = v56.plus_low_product(v59, V::splat(0xffffefffffc2f));
        let v12 = v11.plus_low_product(a[1], b[2]);
        let v16 = v15.plus_low_product(a[2], b[2]);
        let v61 = v10.plus_high_product(v59, V::splat(0xffffefffffc2f));
        let v62 = v60.right(52);
        let v14 = v12.plus_low_product(a[2], b[1]);
        let v17 = V::splat(0x0).plus_high_product(a[2], b[2]);
        let v19 = v16.plus_high_product(a[0], b[3]);
        let v63 = v61.plus(v62);
        let v64 = v59.xor(V::splat(0xfffffffffffff));
        let v65 = v63.plus_low_product(v64, V::splat(0x1));
        let v18 = v14.plus_low_product(a[0], b[3]);
        let v21 = v19.plus_high_product(a[3], b[0]);
        let v23 = v17.plus_high_product(a[1], b[3]);
        let v68 = V::splat(0).plus_low_product(v65, V::splat(0x8091dd2253531));
        let v20 = v18.plus_low_product(a[3], b[0]);
        let v22 = v21.plus_low_product(a[1], b[3]);
        let v25 = v23.plus_high_product(a[3], b[1]);
        let v69 = v65.plus_low_product(v68, V::splat(0xffffefffffc2f));
        let v24 = v22.plus_low_product(a[3], b[1]);
        let v26 = v25.plus_low_product(a[2], b[3]);
        let v70 = v20.plus_high_product(v68, V::splat(0xffffefffffc2f));
        let v71 = v69.right(52);
        let v28 = v26.plus_low_product(a[3], b[2]);
        let v32 = v24.plus_low_product(a[0], b[4]);
        let v72 = v70.plus(v71);
        let v73 = v68.xor(V::splat(0xfffffffffffff));
        let v74 = v72.plus_low_product(v73, V::splat(0x1));
        let v33 = v28.plus_high_product(a[0], b[4]);
        let v34 = v32.plus_low_product(a[4], b[0]);
        let v77 = V::splat(0).plus_low_product(v74, V::splat(0x8091dd2253531));
        let v27 = V::splat(0x0).plus_high_product(a[2], b[3]);
        let v35 = v33.plus_high_product(a[4], b[0]);
        let v57 = v34.plus_low_product(v50, V::splat(0x1000000000000));
        let v78 = v74.plus_low_product(v77, V::splat(0xffffefffffc2f));
        let v29 = v27.plus_high_product(a[3], b[2]);
        let v36 = v35.plus_low_product(a[1], b[4]);
        let v79 = v57.plus_high_product(v77, V::splat(0xffffefffffc2f));
        let v80 = v78.right(52);
        let v30 = v29.plus_low_product(a[3], b[3]);
        let v38 = v36.plus_low_product(a[4], b[1]);
        let v81 = v79.plus(v80);
        let v82 = v77.xor(V::splat(0xfffffffffffff));
        let v83 = v81.plus_low_product(v82, V::splat(0x1));
        let v31 = V::splat(0x0).plus_high_product(a[3], b[3]);
        let v37 = v30.plus_high_product(a[1], b[4]);
        let v58 = v38.plus_high_product(v50, V::splat(0x1000000000000));
        let v86 = V::splat(0).plus_low_product(v83, V::splat(0x8091dd2253531));
        let v39 = v37.plus_high_product(a[4], b[1]);
        let v41 = v31.plus_high_product(a[2], b[4]);
        let v66 = v58.plus_low_product(v59, V::splat(0x1000000000000));
        let v87 = v83.plus_low_product(v86, V::splat(0xffffefffffc2f));
        let v40 = v39.plus_low_product(a[2], b[4]);
        let v43 = v41.plus_high_product(a[4], b[2]);
        let v49 = V::splat(0x0).plus_high_product(a[4], b[4]);
        let v88 = v66.plus_high_product(v86, V::splat(0xffffefffffc2f));
        let v89 = v87.right(52);
        let v42 = v40.plus_low_product(a[4], b[2]);
        let v44 = v43.plus_low_product(a[3], b[4]);
        let v45 = V::splat(0x0).plus_high_product(a[3], b[4]);
        let v90 = v88.plus(v89);
        let v91 = v86.xor(V::splat(0xfffffffffffff));
        let v94 = v49.plus_high_product(v86, V::splat(0x1000000000000));
        let v92 = v90.plus_low_product(v91, V::splat(0x1));
        let v46 = v44.plus_low_product(a[4], b[3]);
        let v47 = v45.plus_high_product(a[4], b[3]);
        let v67 = v42.plus_high_product(v59, V::splat(0x1000000000000));
        let v107 = v94.right(48);
        let v109 = v92.plus_low_product(v107, V::splat(0x1000003d1));
        let v48 = v47.plus_low_product(a[4], b[4]);
        let v75 = v67.plus_low_product(v68, V::splat(0x1000000000000));
        let v76 = v46.plus_high_product(v68, V::splat(0x1000000000000));
        let v110 = v109.right(52);
        let v84 = v76.plus_low_product(v77, V::splat(0x1000000000000));
        let v85 = v48.plus_high_product(v77, V::splat(0x1000000000000));
        let v111 = v75.plus(v110);
        let v112 = v109.and(V::splat(0xfffffffffffff));
        let v113 = v111.right(52);
        let v93 = v85.plus_low_product(v86, V::splat(0x1000000000000));
        let v114 = v84.plus(v113);
        let v115 = v111.and(V::splat(0xfffffffffffff));
        let v116 = v114.right(52);
        let v118 = v114.and(V::splat(0xfffffffffffff));
        let v117 = v93.plus(v116);
        let v121 = v117.and(V::splat(0xfffffffffffff));
        let v108 = v94.and(V::splat(0xffffffffffff));
        let v119 = v117.right(52);
        let v120 = v108.plus(v119);
        [
            v112,
            v115,
            v118,
            v121,
            v120,
        ]
    }
    #[inline(always)]
    fn square<V: Vector>(a: &[V; 5]) -> [V; 5] {
        let v20 = V::splat(0x7fffefffffc2f).plus(V::splat(0x7fffefffffc2f));
        let v0 = V::splat(0xffff7ffffe178).plus_low_product(a[0], a[1]);
        let v29 = v20.plus_low_product(a[0], a[0]);
        let v21 = v0.plus(v0);
        let v39 = V::splat(0).plus_low_product(v29, V::splat(0x8091dd2253531));
        let v30 = v21.plus_high_product(a[0], a[0]);
        let v40 = v29.plus_low_product(v39, V::splat(0xffffefffffc2f));
        let v41 = v30.plus_high_product(v39, V::splat(0xffffefffffc2f));
        let v1 = V::splat(0xfffffffffffff).plus_high_product(a[0], a[1]);
        let v42 = v40.right(52);
        let v43 = v41.plus(v42);
        let v44 = v39.xor(V::splat(0xfffffffffffff));
        let v2 = v1.plus_low_product(a[0], a[2]);
        let v45 = v43.plus_low_product(v44, V::splat(0x1));
        let v22 = v2.plus(v2);
        let v48 = V::splat(0).plus_low_product(v45, V::splat(0x8091dd2253531));
        let v31 = v22.plus_low_product(a[1], a[1]);
        let v3 = V::splat(0xfffffffffffff).plus_high_product(a[0], a[2]);
        let v49 = v45.plus_low_product(v48, V::splat(0xffffefffffc2f));
        let v50 = v31.plus_high_product(v48, V::splat(0xffffefffffc2f));
        let v4 = v3.plus_low_product(a[0], a[3]);
        let v51 = v49.right(52);
        let v52 = v50.plus(v51);
        let v53 = v48.xor(V::splat(0xfffffffffffff));
        let v5 = V::splat(0xffffffffffff).plus_high_product(a[0], a[3]);
        let v8 = v4.plus_low_product(a[1], a[2]);
        let v54 = v52.plus_low_product(v53, V::splat(0x1));
        let v6 = v5.plus_low_product(a[0], a[4]);
        let v23 = v8.plus(v8);
        let v57 = V::splat(0).plus_low_product(v54, V::splat(0x8091dd2253531));
        let v32 = v23.plus_high_product(a[1], a[1]);
        let v9 = v6.plus_high_product(a[1], a[2]);
        let v58 = v54.plus_low_product(v57, V::splat(0xffffefffffc2f));
        let v59 = v32.plus_high_product(v57, V::splat(0xffffefffffc2f));
        let v7 = V::splat(0x0).plus_high_product(a[0], a[4]);
        let v10 = v9.plus_low_product(a[1], a[3]);
        let v60 = v58.right(52);
        let v61 = v59.plus(v60);
        let v62 = v57.xor(V::splat(0xfffffffffffff));
        let v11 = v7.plus_high_product(a[1], a[3]);
        let v24 = v10.plus(v10);
        let v63 = v61.plus_low_product(v62, V::splat(0x1));
        let v33 = v24.plus_low_product(a[2], a[2]);
        let v12 = v11.plus_low_product(a[1], a[4]);
        let v66 = V::splat(0).plus_low_product(v63, V::splat(0x8091dd2253531));
        let v46 = v33.plus_low_product(v39, V::splat(0x1000000000000));
        let v14 = v12.plus_low_product(a[2], a[3]);
        let v67 = v63.plus_low_product(v66, V::splat(0xffffefffffc2f));
        let v68 = v46.plus_high_product(v66, V::splat(0xffffefffffc2f));
        let v25 = v14.plus(v14);
        let v69 = v67.right(52);
        let v34 = v25.plus_high_product(a[2], a[2]);
        let v70 = v68.plus(v69);
        let v71 = v66.xor(V::splat(0xfffffffffffff));
        let v13 = V::splat(0x0).plus_high_product(a[1], a[4]);
        let v72 = v70.plus_low_product(v71, V::splat(0x1));
        let v47 = v34.plus_high_product(v39, V::splat(0x1000000000000));
        let v15 = v13.plus_high_product(a[2], a[3]);
        let v75 = V::splat(0).plus_low_product(v72, V::splat(0x8091dd2253531));
        let v55 = v47.plus_low_product(v48, V::splat(0x1000000000000));
        let v16 = v15.plus_low_product(a[2], a[4]);
        let v17 = V::splat(0x0).plus_high_product(a[2], a[4]);
        let v76 = v72.plus_low_product(v75, V::splat(0xffffefffffc2f));
        let v38 = V::splat(0x0).plus_high_product(a[4], a[4]);
        let v77 = v55.plus_high_product(v75, V::splat(0xffffefffffc2f));
        let v18 = v17.plus_low_product(a[3], a[4]);
        let v26 = v16.plus(v16);
        let v78 = v76.right(52);
        let v35 = v26.plus_low_product(a[3], a[3]);
        let v79 = v77.plus(v78);
        let v80 = v75.xor(V::splat(0xfffffffffffff));
        let v83 = v38.plus_high_product(v75, V::splat(0x1000000000000));
        let v19 = V::splat(0x0).plus_high_product(a[3], a[4]);
        let v27 = v18.plus(v18);
        let v81 = v79.plus_low_product(v80, V::splat(0x1));
        let v36 = v27.plus_high_product(a[3], a[3]);
        let v56 = v35.plus_high_product(v48, V::splat(0x1000000000000));
        let v96 = v83.right(48);
        let v28 = v19.plus(v19);
        let v98 = v81.plus_low_product(v96, V::splat(0x1000003d1));
        let v37 = v28.plus_low_product(a[4], a[4]);
        let v64 = v56.plus_low_product(v57, V::splat(0x1000000000000));
        let v65 = v36.plus_high_product(v57, V::splat(0x1000000000000));
        let v99 = v98.right(52);
        let v73 = v65.plus_low_product(v66, V::splat(0x1000000000000));
        let v74 = v37.plus_high_product(v66, V::splat(0x1000000000000));
        let v100 = v64.plus(v99);
        let v101 = v98.and(V::splat(0xfffffffffffff));
        let v102 = v100.right(52);
        let v82 = v74.plus_low_product(v75, V::splat(0x1000000000000));
        let v103 = v73.plus(v102);
        let v104 = v100.and(V::splat(0xfffffffffffff));
        let v105 = v103.right(52);
        let v107 = v103.and(V::splat(0xfffffffffffff));
        let v106 = v82.plus(v105);
        let v110 = v106.and(V::splat(0xfffffffffffff));
        let v97 = v83.and(V::splat(0xffffffffffff));
        let v108 = v106.right(52);
        let v109 = v97.plus(v108);
        [
            v101,
            v104,
            v107,
            v110,
            v109,
        ]
    }
    #[inline(always)]
    fn tighten<V: Vector>(a: &[V; 5]) -> [V; 5] {
        let v0 = a[4].right(48);
        let v1 = a[4].and(V::splat(0xffffffffffff));
        let v2 = a[0].plus_low_product(v0, V::splat(0x1000003d1));
        let v3 = v2.right(52);
        let v4 = a[1].plus(v3);
        let v5 = v2.and(V::splat(0xfffffffffffff));
        let v6 = v4.right(52);
        let v7 = a[2].plus(v6);
        let v8 = v4.and(V::splat(0xfffffffffffff));
        let v9 = v7.right(52);
        let v10 = a[3].plus(v9);
        let v11 = v7.and(V::splat(0xfffffffffffff));
        let v12 = v10.right(52);
        let v13 = v1.plus(v12);
        let v14 = v10.and(V::splat(0xfffffffffffff));
        [
            v5,
            v8,
            v11,
            v14,
            v13,
        ]
    }
    #[inline(always)]
    fn mul_sub_mul<V: Vector>(a: &[V; 5], b: &[V; 5], c: &[V; 5], d: &[V; 5]) -> [V; 5] {
        let v13 = V::splat(0x0).plus_high_product(c[1], d[2]);
        let v1 = V::splat(0x0).plus_high_product(c[0], d[0]);
        let v3 = V::splat(0x0).plus_high_product(c[0], d[1]);
        let v7 = V::splat(0x0).plus_high_product(c[1], d[1]);
        let v15 = v13.plus_high_product(c[2], d[1]);
        let v2 = v1.plus_low_product(c[0], d[1]);
        let v5 = v3.plus_high_product(c[1], d[0]);
        let v9 = v7.plus_high_product(c[0], d[2]);
        let v16 = v15.plus_low_product(c[2], d[2]);
        let v4 = v2.plus_low_product(c[1], d[0]);
        let v6 = v5.plus_low_product(c[1], d[1]);
        let v11 = v9.plus_high_product(c[2], d[0]);
        let v17 = V::splat(0x0).plus_high_product(c[2], d[2]);
        let v19 = v16.plus_high_product(c[0], d[3]);
        let v0 = V::splat(0x0).plus_low_product(c[0], d[0]);
        let v8 = v6.plus_low_product(c[0], d[2]);
        let v12 = v11.plus_low_product(c[1], d[2]);
        let v21 = v19.plus_high_product(c[3], d[0]);
        let v23 = v17.plus_high_product(c[1], d[3]);
        let v51 = V::splat(0x40006a00011488).minus(v4);
        let v50 = V::splat(0x2fc37dff8d98e6).minus(v0);
        let v61 = v51.plus_high_product(a[0], b[0]);
        let v10 = v8.plus_low_product(c[2], d[0]);
        let v14 = v12.plus_low_product(c[2], d[1]);
        let v22 = v21.plus_low_product(c[1], d[3]);
        let v25 = v23.plus_high_product(c[3], d[1]);
        let v60 = v50.plus_low_product(a[0], b[0]);
        let v62 = v61.plus_low_product(a[0], b[1]);
        let v18 = v14.plus_low_product(c[0], d[3]);
        let v24 = v22.plus_low_product(c[3], d[1]);
        let v26 = v25.plus_low_product(c[2], d[3]);
        let v52 = V::splat(0x60006a00019486).minus(v10);
        let v110 = V::splat(0).plus_low_product(v60, V::splat(0x8091dd2253531));
        let v63 = v52.plus_high_product(a[0], b[1]);
        let v64 = v62.plus_low_product(a[1], b[0]);
        let v20 = v18.plus_low_product(c[3], d[0]);
        let v28 = v26.plus_low_product(c[3], d[2]);
        let v32 = v24.plus_low_product(c[0], d[4]);
        let v111 = v60.plus_low_product(v110, V::splat(0xffffefffffc2f));
        let v65 = v63.plus_high_product(a[1], b[0]);
        let v112 = v64.plus_high_product(v110, V::splat(0xffffefffffc2f));
        let v33 = v28.plus_high_product(c[0], d[4]);
        let v34 = v32.plus_low_product(c[4], d[0]);
        let v53 = V::splat(0x80005a00015774).minus(v20);
        let v113 = v111.right(52);
        let v66 = v65.plus_low_product(a[1], b[1]);
        let v67 = v53.plus_high_product(a[1], b[1]);
        let v114 = v112.plus(v113);
        let v115 = v110.xor(V::splat(0xfffffffffffff));
        let v35 = v33.plus_high_product(c[4], d[0]);
        let v54 = V::splat(0x91fff9ffffe912).minus(v34);
        let v116 = v114.plus_low_product(v115, V::splat(0x1));
        let v68 = v66.plus_low_product(a[0], b[2]);
        let v69 = v67.plus_high_product(a[0], b[2]);
        let v73 = v54.plus_high_product(a[1], b[2]);
        let v36 = v35.plus_low_product(c[1], d[4]);
        let v119 = V::splat(0).plus_low_product(v116, V::splat(0x8091dd2253531));
        let v70 = v68.plus_low_product(a[2], b[0]);
        let v71 = v69.plus_high_product(a[2], b[0]);
        let v75 = v73.plus_high_product(a[2], b[1]);
        let v27 = V::splat(0x0).plus_high_product(c[2], d[3]);
        let v38 = v36.plus_low_product(c[4], d[1]);
        let v120 = v116.plus_low_product(v119, V::splat(0xffffefffffc2f));
        let v72 = v71.plus_low_product(a[1], b[2]);
        let v76 = v75.plus_low_product(a[2], b[2]);
        let v121 = v70.plus_high_product(v119, V::splat(0xffffefffffc2f));
        let v29 = v27.plus_high_product(c[3], d[2]);
        let v55 = V::splat(0x75ffffffffffee).minus(v38);
        let v122 = v120.right(52);
        let v74 = v72.plus_low_product(a[2], b[1]);
        let v77 = v55.plus_high_product(a[2], b[2]);
        let v79 = v76.plus_high_product(a[0], b[3]);
        let v123 = v121.plus(v122);
        let v124 = v119.xor(V::splat(0xfffffffffffff));
        let v30 = v29.plus_low_product(c[3], d[3]);
        let v125 = v123.plus_low_product(v124, V::splat(0x1));
        let v78 = v74.plus_low_product(a[0], b[3]);
        let v81 = v79.plus_high_product(a[3], b[0]);
        let v83 = v77.plus_high_product(a[1], b[3]);
        let v37 = v30.plus_high_product(c[1], d[4]);
        let v128 = V::splat(0).plus_low_product(v125, V::splat(0x8091dd2253531));
        let v80 = v78.plus_low_product(a[3], b[0]);
        let v82 = v81.plus_low_product(a[1], b[3]);
        let v85 = v83.plus_high_product(a[3], b[1]);
        let v39 = v37.plus_high_product(c[4], d[1]);
        let v129 = v125.plus_low_product(v128, V::splat(0xffffefffffc2f));
        let v84 = v82.plus_low_product(a[3], b[1]);
        let v86 = v85.plus_low_product(a[2], b[3]);
        let v130 = v80.plus_high_product(v128, V::splat(0xffffefffffc2f));
        let v31 = V::splat(0x0).plus_high_product(c[3], d[3]);
        let v40 = v39.plus_low_product(c[2], d[4]);
        let v131 = v129.right(52);
        let v88 = v86.plus_low_product(a[3], b[2]);
        let v92 = v84.plus_low_product(a[0], b[4]);
        let v132 = v130.plus(v131);
        let v133 = v128.xor(V::splat(0xfffffffffffff));
        let v41 = v31.plus_high_product(c[2], d[4]);
        let v42 = v40.plus_low_product(c[4], d[2]);
        let v134 = v132.plus_low_product(v133, V::splat(0x1));
        let v93 = v88.plus_high_product(a[0], b[4]);
        let v94 = v92.plus_low_product(a[4], b[0]);
        let v43 = v41.plus_high_product(c[4], d[2]);
        let v56 = V::splat(0x55fffffffffff1).minus(v42);
        let v137 = V::splat(0).plus_low_product(v134, V::splat(0x8091dd2253531));
        let v87 = v56.plus_high_product(a[2], b[3]);
        let v95 = v93.plus_high_product(a[4], b[0]);
        let v117 = v94.plus_low_product(v110, V::splat(0x1000000000000));
        let v44 = v43.plus_low_product(c[3], d[4]);
        let v138 = v134.plus_low_product(v137, V::splat(0xffffefffffc2f));
        let v89 = v87.plus_high_product(a[3], b[2]);
        let v96 = v95.plus_low_product(a[1], b[4]);
        let v139 = v117.plus_high_product(v137, V::splat(0xffffefffffc2f));
        let v46 = v44.plus_low_product(c[4], d[3]);
        let v140 = v138.right(52);
        let v90 = v89.plus_low_product(a[3], b[3]);
        let v98 = v96.plus_low_product(a[4], b[1]);
        let v141 = v139.plus(v140);
        let v142 = v137.xor(V::splat(0xfffffffffffff));
        let v45 = V::splat(0x0).plus_high_product(c[3], d[4]);
        let v57 = V::splat(0x35fffffffffff4).minus(v46);
        let v143 = v141.plus_low_product(v142, V::splat(0x1));
        let v91 = v57.plus_high_product(a[3], b[3]);
        let v97 = v90.plus_high_product(a[1], b[4]);
        let v118 = v98.plus_high_product(v110, V::splat(0x1000000000000));
        let v47 = v45.plus_high_product(c[4], d[3]);
        let v49 = V::splat(0x0).plus_high_product(c[4], d[4]);
        let v146 = V::splat(0).plus_low_product(v143, V::splat(0x8091dd2253531));
        let v99 = v97.plus_high_product(a[4], b[1]);
        let v101 = v91.plus_high_product(a[2], b[4]);
        let v126 = v118.plus_low_product(v119, V::splat(0x1000000000000));
        let v48 = v47.plus_low_product(c[4], d[4]);
        let v59 = V::splat(0x7fffffffffff).minus(v49);
        let v147 = v143.plus_low_product(v146, V::splat(0xffffefffffc2f));
        let v100 = v99.plus_low_product(a[2], b[4]);
        let v103 = v101.plus_high_product(a[4], b[2]);
        let v109 = v59.plus_high_product(a[4], b[4]);
        let v148 = v126.plus_high_product(v146, V::splat(0xffffefffffc2f));
        let v58 = V::splat(0x15fffffffffff7).minus(v48);
        let v149 = v147.right(52);
        let v102 = v100.plus_low_product(a[4], b[2]);
        let v104 = v103.plus_low_product(a[3], b[4]);
        let v105 = v58.plus_high_product(a[3], b[4]);
        let v150 = v148.plus(v149);
        let v151 = v146.xor(V::splat(0xfffffffffffff));
        let v154 = v109.plus_high_product(v146, V::splat(0x1000000000000));
        let v152 = v150.plus_low_product(v151, V::splat(0x1));
        let v106 = v104.plus_low_product(a[4], b[3]);
        let v107 = v105.plus_high_product(a[4], b[3]);
        let v127 = v102.plus_high_product(v119, V::splat(0x1000000000000));
        let v167 = v154.right(48);
        let v169 = v152.plus_low_product(v167, V::splat(0x1000003d1));
        let v108 = v107.plus_low_product(a[4], b[4]);
        let v135 = v127.plus_low_product(v128, V::splat(0x1000000000000));
        let v136 = v106.plus_high_product(v128, V::splat(0x1000000000000));
        let v170 = v169.right(52);
        let v144 = v136.plus_low_product(v137, V::splat(0x1000000000000));
        let v145 = v108.plus_high_product(v137, V::splat(0x1000000000000));
        let v171 = v135.plus(v170);
        let v172 = v169.and(V::splat(0xfffffffffffff));
        let v173 = v171.right(52);
        let v153 = v145.plus_low_product(v146, V::splat(0x1000000000000));
        let v174 = v144.plus(v173);
        let v175 = v171.and(V::splat(0xfffffffffffff));
        let v176 = v174.right(52);
        let v178 = v174.and(V::splat(0xfffffffffffff));
        let v177 = v153.plus(v176);
        let v181 = v177.and(V::splat(0xfffffffffffff));
        let v168 = v154.and(V::splat(0xffffffffffff));
        let v179 = v177.right(52);
        let v180 = v168.plus(v179);
        [
            v172,
            v175,
            v178,
            v181,
            v180,
        ]
    }
    #[inline(always)]
    fn mul_sub_square<V: Vector>(a: &[V; 5], b: &[V; 5], c: &[V; 5]) -> [V; 5] {
        let v0 = V::splat(0x0).plus_low_product(c[0], c[1]);
        let v1 = V::splat(0x0).plus_high_product(c[0], c[1]);
        let v20 = v0.plus(v0);
        let v29 = v20.plus_high_product(c[0], c[0]);
        let v2 = v1.plus_low_product(c[0], c[2]);
        let v3 = V::splat(0x0).plus_high_product(c[0], c[2]);
        let v5 = V::splat(0x0).plus_high_product(c[0], c[3]);
        let v28 = V::splat(0x0).plus_low_product(c[0], c[0]);
        let v39 = V::splat(0x40006c00015c2a).minus(v29);
        let v4 = v3.plus_low_product(c[0], c[3]);
        let v6 = v5.plus_low_product(c[0], c[4]);
        let v21 = v2.plus(v2);
        let v38 = V::splat(0x2fe205ffc7db6a).minus(v28);
        let v49 = v39.plus_high_product(a[0], b[0]);
        let v30 = v21.plus_low_product(c[1], c[1]);
        let v48 = v38.plus_low_product(a[0], b[0]);
        let v8 = v4.plus_low_product(c[1], c[2]);
        let v9 = v6.plus_high_product(c[1], c[2]);
        let v50 = v49.plus_low_product(a[0], b[1]);
        let v40 = V::splat(0x60006c00019c28).minus(v30);
        let v98 = V::splat(0).plus_low_product(v48, V::splat(0x8091dd2253531));
        let v7 = V::splat(0x0).plus_high_product(c[0], c[4]);
        let v10 = v9.plus_low_product(c[1], c[3]);
        let v22 = v8.plus(v8);
        let v51 = v40.plus_high_product(a[0], b[1]);
        let v52 = v50.plus_low_product(a[1], b[0]);
        let v31 = v22.plus_high_product(c[1], c[1]);
        let v99 = v48.plus_low_product(v98, V::splat(0xffffefffffc2f));
        let v11 = v7.plus_high_product(c[1], c[3]);
        let v23 = v10.plus(v10);
        let v53 = v51.plus_high_product(a[1], b[0]);
        let v100 = v52.plus_high_product(v98, V::splat(0xffffefffffc2f));
        let v32 = v23.plus_low_product(c[2], c[2]);
        let v41 = V::splat(0x80005c00015f16).minus(v31);
        let v101 = v99.right(52);
        let v12 = v11.plus_low_product(c[1], c[4]);
        let v54 = v53.plus_low_product(a[1], b[1]);
        let v55 = v41.plus_high_product(a[1], b[1]);
        let v102 = v100.plus(v101);
        let v103 = v98.xor(V::splat(0xfffffffffffff));
        let v42 = V::splat(0x91ffebffffb3a4).minus(v32);
        let v104 = v102.plus_low_product(v103, V::splat(0x1));
        let v14 = v12.plus_low_product(c[2], c[3]);
        let v56 = v54.plus_low_product(a[0], b[2]);
        let v57 = v55.plus_high_product(a[0], b[2]);
        let v61 = v42.plus_high_product(a[1], b[2]);
        let v107 = V::splat(0).plus_low_product(v104, V::splat(0x8091dd2253531));
        let v24 = v14.plus(v14);
        let v58 = v56.plus_low_product(a[2], b[0]);
        let v59 = v57.plus_high_product(a[2], b[0]);
        let v63 = v61.plus_high_product(a[2], b[1]);
        let v33 = v24.plus_high_product(c[2], c[2]);
        let v108 = v104.plus_low_product(v107, V::splat(0xffffefffffc2f));
        let v60 = v59.plus_low_product(a[1], b[2]);
        let v64 = v63.plus_low_product(a[2], b[2]);
        let v109 = v58.plus_high_product(v107, V::splat(0xffffefffffc2f));
        let v43 = V::splat(0x73ffffffffffee).minus(v33);
        let v110 = v108.right(52);
        let v62 = v60.plus_low_product(a[2], b[1]);
        let v65 = v43.plus_high_product(a[2], b[2]);
        let v67 = v64.plus_high_product(a[0], b[3]);
        let v111 = v109.plus(v110);
        let v112 = v107.xor(V::splat(0xfffffffffffff));
        let v113 = v111.plus_low_product(v112, V::splat(0x1));
        let v13 = V::splat(0x0).plus_high_product(c[1], c[4]);
        let v66 = v62.plus_low_product(a[0], b[3]);
        let v69 = v67.plus_high_product(a[3], b[0]);
        let v71 = v65.plus_high_product(a[1], b[3]);
        let v116 = V::splat(0).plus_low_product(v113, V::splat(0x8091dd2253531));
        let v15 = v13.plus_high_product(c[2], c[3]);
        let v68 = v66.plus_low_product(a[3], b[0]);
        let v70 = v69.plus_low_product(a[1], b[3]);
        let v73 = v71.plus_high_product(a[3], b[1]);
        let v117 = v113.plus_low_product(v116, V::splat(0xffffefffffc2f));
        let v16 = v15.plus_low_product(c[2], c[4]);
        let v72 = v70.plus_low_product(a[3], b[1]);
        let v74 = v73.plus_low_product(a[2], b[3]);
        let v118 = v68.plus_high_product(v116, V::splat(0xffffefffffc2f));
        let v119 = v117.right(52);
        let v25 = v16.plus(v16);
        let v76 = v74.plus_low_product(a[3], b[2]);
        let v80 = v72.plus_low_product(a[0], b[4]);
        let v120 = v118.plus(v119);
        let v121 = v116.xor(V::splat(0xfffffffffffff));
        let v34 = v25.plus_low_product(c[3], c[3]);
        let v122 = v120.plus_low_product(v121, V::splat(0x1));
        let v17 = V::splat(0x0).plus_high_product(c[2], c[4]);
        let v81 = v76.plus_high_product(a[0], b[4]);
        let v82 = v80.plus_low_product(a[4], b[0]);
        let v44 = V::splat(0x53fffffffffff1).minus(v34);
        let v125 = V::splat(0).plus_low_product(v122, V::splat(0x8091dd2253531));
        let v18 = v17.plus_low_product(c[3], c[4]);
        let v75 = v44.plus_high_product(a[2], b[3]);
        let v83 = v81.plus_high_product(a[4], b[0]);
        let v105 = v82.plus_low_product(v98, V::splat(0x1000000000000));
        let v126 = v122.plus_low_product(v125, V::splat(0xffffefffffc2f));
        let v26 = v18.plus(v18);
        let v77 = v75.plus_high_product(a[3], b[2]);
        let v84 = v83.plus_low_product(a[1], b[4]);
        let v127 = v105.plus_high_product(v125, V::splat(0xffffefffffc2f));
        let v35 = v26.plus_high_product(c[3], c[3]);
        let v128 = v126.right(52);
        let v78 = v77.plus_low_product(a[3], b[3]);
        let v86 = v84.plus_low_product(a[4], b[1]);
        let v129 = v127.plus(v128);
        let v130 = v125.xor(V::splat(0xfffffffffffff));
        let v45 = V::splat(0x33fffffffffff4).minus(v35);
        let v131 = v129.plus_low_product(v130, V::splat(0x1));
        let v19 = V::splat(0x0).plus_high_product(c[3], c[4]);
        let v79 = v45.plus_high_product(a[3], b[3]);
        let v85 = v78.plus_high_product(a[1], b[4]);
        let v106 = v86.plus_high_product(v98, V::splat(0x1000000000000));
        let v37 = V::splat(0x0).plus_high_product(c[4], c[4]);
        let v134 = V::splat(0).plus_low_product(v131, V::splat(0x8091dd2253531));
        let v27 = v19.plus(v19);
        let v87 = v85.plus_high_product(a[4], b[1]);
        let v89 = v79.plus_high_product(a[2], b[4]);
        let v114 = v106.plus_low_product(v107, V::splat(0x1000000000000));
        let v36 = v27.plus_low_product(c[4], c[4]);
        let v47 = V::splat(0x400000000000).minus(v37);
        let v135 = v131.plus_low_product(v134, V::splat(0xffffefffffc2f));
        let v88 = v87.plus_low_product(a[2], b[4]);
        let v91 = v89.plus_high_product(a[4], b[2]);
        let v97 = v47.plus_high_product(a[4], b[4]);
        let v136 = v114.plus_high_product(v134, V::splat(0xffffefffffc2f));
        let v46 = V::splat(0x13fffffffffff7).minus(v36);
        let v137 = v135.right(52);
        let v90 = v88.plus_low_product(a[4], b[2]);
        let v92 = v91.plus_low_product(a[3], b[4]);
        let v93 = v46.plus_high_product(a[3], b[4]);
        let v138 = v136.plus(v137);
        let v139 = v134.xor(V::splat(0xfffffffffffff));
        let v142 = v97.plus_high_product(v134, V::splat(0x1000000000000));
        let v140 = v138.plus_low_product(v139, V::splat(0x1));
        let v94 = v92.plus_low_product(a[4], b[3]);
        let v95 = v93.plus_high_product(a[4], b[3]);
        let v115 = v90.plus_high_product(v107, V::splat(0x1000000000000));
        let v155 = v142.right(48);
        let v157 = v140.plus_low_product(v155, V::splat(0x1000003d1));
        let v96 = v95.plus_low_product(a[4], b[4]);
        let v123 = v115.plus_low_product(v116, V::splat(0x1000000000000));
        let v124 = v94.plus_high_product(v116, V::splat(0x1000000000000));
        let v158 = v157.right(52);
        let v132 = v124.plus_low_product(v125, V::splat(0x1000000000000));
        let v133 = v96.plus_high_product(v125, V::splat(0x1000000000000));
        let v159 = v123.plus(v158);
        let v160 = v157.and(V::splat(0xfffffffffffff));
        let v161 = v159.right(52);
        let v141 = v133.plus_low_product(v134, V::splat(0x1000000000000));
        let v162 = v132.plus(v161);
        let v163 = v159.and(V::splat(0xfffffffffffff));
        let v164 = v162.right(52);
        let v166 = v162.and(V::splat(0xfffffffffffff));
        let v165 = v141.plus(v164);
        let v169 = v165.and(V::splat(0xfffffffffffff));
        let v156 = v142.and(V::splat(0xffffffffffff));
        let v167 = v165.right(52);
        let v168 = v156.plus(v167);
        [
            v160,
            v163,
            v166,
            v169,
            v168,
        ]
    }
}

impl QuadArithmetic for super::moduli::Secp256k1P {
    const SETTLED_WEIGHT: u64 = 32;
    #[inline(always)]
    fn product<V: Vector>(a: &[V; 5], b: &[V; 5]) -> [V; 5] {
        let v1 = V::splat(0xfffefffffc2f0).plus_high_product(a[0], b[0]);
        let v0 = V::splat(0xffffefffffc2f).plus_low_product(a[0], b[0]);
        let v2 = v1.plus_low_product(a[0], b[1]);
        let v50 = V::splat(0).plus_low_product(v0, V::splat(0x8091dd2253531));
        let v3 = V::splat(0xfffffffffffff).plus_high_product(a[0], b[1]);
        let v4 = v2.plus_low_product(a[1], b[0]);
        let v51 = v0.plus_low_product(v50, V::splat(0xffffefffffc2f));
        let v5 = v3.plus_high_product(a[1], b[0]);
        let v52 = v4.plus_high_product(v50, V::splat(0xffffefffffc2f));
        let v53 = v51.right(52);
        let v6 = v5.plus_low_product(a[1], b[1]);
        let v7 = V::splat(0xfffffffffffff).plus_high_product(a[1], b[1]);
        let v54 = v52.plus(v53);
        let v55 = v50.xor(V::splat(0xfffffffffffff));
        let v56 = v54.plus_low_product(v55, V::splat(0x1));
        let v8 = v6.plus_low_product(a[0], b[2]);
        let v9 = v7.plus_high_product(a[0], b[2]);
        let v13 = V::splat(0xffffffffffff).plus_high_product(a[1], b[2]);
        let v59 = V::splat(0).plus_low_product(v56, V::splat(0x8091dd2253531));
        let v10 = v8.plus_low_product(a[2], b[0]);
        let v11 = v9.plus_high_product(a[2], b[0]);
        let v15 = v13.plus_high_product(a[2], b[1]);
        let v60 = v56.plus_low_product(v59, V::splat(0xffffefffffc2f));
        let v12 = v11.plus_low_product(a[1], b[2]);
        let v16 = v15.plus_low_product(a[2], b[2]);
        let v61 = v10.plus_high_product(v59, V::splat(0xffffefffffc2f));
        let v62 = v60.right(52);
        let v14 = v12.plus_low_product(a[2], b[1]);
        let v17 = V::splat(0x0).plus_high_product(a[2], b[2]);
        let v19 = v16.plus_high_product(a[0], b[3]);
        let v63 = v61.plus(v62);
        let v64 = v59.xor(V::splat(0xfffffffffffff));
        let v65 = v63.plus_low_product(v64, V::splat(0x1));
        let v18 = v14.plus_low_product(a[0], b[3]);
        let v21 = v19.plus_high_product(a[3], b[0]);
        let v23 = v17.plus_high_product(a[1], b[3]);
        let v68 = V::splat(0).plus_low_product(v65, V::splat(0x8091dd2253531));
        let v20 = v18.plus_low_product(a[3], b[0]);
        let v22 = v21.plus_low_product(a[1], b[3]);
        let v25 = v23.plus_high_product(a[3], b[1]);
        let v69 = v65.plus_low_product(v68, V::splat(0xffffefffffc2f));
        let v24 = v22.plus_low_product(a[3], b[1]);
        let v26 = v25.plus_low_product(a[2], b[3]);
        let v70 = v20.plus_high_product(v68, V::splat(0xffffefffffc2f));
        let v71 = v69.right(52);
        let v28 = v26.plus_low_product(a[3], b[2]);
        let v32 = v24.plus_low_product(a[0], b[4]);
        let v72 = v70.plus(v71);
        let v73 = v68.xor(V::splat(0xfffffffffffff));
        let v74 = v72.plus_low_product(v73, V::splat(0x1));
        let v33 = v28.plus_high_product(a[0], b[4]);
        let v34 = v32.plus_low_product(a[4], b[0]);
        let v27 = V::splat(0x0).plus_high_product(a[2], b[3]);
        let v77 = V::splat(0).plus_low_product(v74, V::splat(0x8091dd2253531));
        let v35 = v33.plus_high_product(a[4], b[0]);
        let v57 = v34.plus_low_product(v50, V::splat(0x1000000000000));
        let v29 = v27.plus_high_product(a[3], b[2]);
        let v78 = v74.plus_low_product(v77, V::splat(0xffffefffffc2f));
        let v36 = v35.plus_low_product(a[1], b[4]);
        let v79 = v57.plus_high_product(v77, V::splat(0xffffefffffc2f));
        let v30 = v29.plus_low_product(a[3], b[3]);
        let v80 = v78.right(52);
        let v31 = V::splat(0x0).plus_high_product(a[3], b[3]);
        let v38 = v36.plus_low_product(a[4], b[1]);
        let v81 = v79.plus(v80);
        let v82 = v77.xor(V::splat(0xfffffffffffff));
        let v37 = v30.plus_high_product(a[1], b[4]);
        let v83 = v81.plus_low_product(v82, V::splat(0x1));
        let v41 = v31.plus_high_product(a[2], b[4]);
        let v58 = v38.plus_high_product(v50, V::splat(0x1000000000000));
        let v39 = v37.plus_high_product(a[4], b[1]);
        let v86 = V::splat(0).plus_low_product(v83, V::splat(0x8091dd2253531));
        let v43 = v41.plus_high_product(a[4], b[2]);
        let v66 = v58.plus_low_product(v59, V::splat(0x1000000000000));
        let v40 = v39.plus_low_product(a[2], b[4]);
        let v87 = v83.plus_low_product(v86, V::splat(0xffffefffffc2f));
        let v45 = V::splat(0x0).plus_high_product(a[3], b[4]);
        let v44 = v43.plus_low_product(a[3], b[4]);
        let v88 = v66.plus_high_product(v86, V::splat(0xffffefffffc2f));
        let v42 = v40.plus_low_product(a[4], b[2]);
        let v89 = v87.right(52);
        let v47 = v45.plus_high_product(a[4], b[3]);
        let v46 = v44.plus_low_product(a[4], b[3]);
        let v90 = v88.plus(v89);
        let v91 = v86.xor(V::splat(0xfffffffffffff));
        let v67 = v42.plus_high_product(v59, V::splat(0x1000000000000));
        let v92 = v90.plus_low_product(v91, V::splat(0x1));
        let v48 = v47.plus_low_product(a[4], b[4]);
        let v76 = v46.plus_high_product(v68, V::splat(0x1000000000000));
        let v75 = v67.plus_low_product(v68, V::splat(0x1000000000000));
        let v85 = v48.plus_high_product(v77, V::splat(0x1000000000000));
        let v84 = v76.plus_low_product(v77, V::splat(0x1000000000000));
        let v49 = V::splat(0x0).plus_high_product(a[4], b[4]);
        let v93 = v85.plus_low_product(v86, V::splat(0x1000000000000));
        let v94 = v49.plus_high_product(v86, V::splat(0x1000000000000));
        [
            v92,
            v75,
            v84,
            v93,
            v94,
        ]
    }
    #[inline(always)]
    fn carry<V: Vector>(a: &[V; 5]) -> [V; 5] {
        let v0 = a[0].right(52);
        let v1 = a[1].plus(v0);
        let v2 = a[0].and(V::splat(0xfffffffffffff));
        let v3 = v1.right(52);
        let v4 = a[2].plus(v3);
        let v5 = v1.and(V::splat(0xfffffffffffff));
        let v6 = v4.right(52);
        let v7 = a[3].plus(v6);
        let v8 = v4.and(V::splat(0xfffffffffffff));
        let v9 = v7.right(52);
        let v10 = a[4].plus(v9);
        let v11 = v7.and(V::splat(0xfffffffffffff));
        [
            v2,
            v5,
            v8,
            v11,
            v10,
        ]
    }
    #[inline(always)]
    fn settle<V: Vector>(a: &[V; 5]) -> [V; 5] {
        let v0 = a[0].plus(V::splat(0x14afffbfffff0bc0));
        let v1 = a[1].plus(V::splat(0xc9ffffffffffeb5));
        let v2 = a[2].plus(V::splat(0x89fffffffffff36));
        let v3 = a[3].plus(V::splat(0x49fffffffffff76));
        let v4 = a[4].plus(V::splat(0x3fffffffffffb6));
        let v17 = v4.right(48);
        let v18 = v4.and(V::splat(0xffffffffffff));
        let v19 = v0.plus_low_product(v17, V::splat(0x1000003d1));
        let v20 = v19.right(52);
        let v21 = v1.plus(v20);
        let v22 = v19.and(V::splat(0xfffffffffffff));
        let v23 = v21.right(52);
        let v24 = v2.plus(v23);
        let v25 = v21.and(V::splat(0xfffffffffffff));
        let v26 = v24.right(52);
        let v27 = v3.plus(v26);
        let v28 = v24.and(V::splat(0xfffffffffffff));
        let v29 = v27.right(52);
        let v30 = v18.plus(v29);
        let v31 = v27.and(V::splat(0xfffffffffffff));
        [
            v22,
            v25,
            v28,
            v31,
            v30,
        ]
    }
}
