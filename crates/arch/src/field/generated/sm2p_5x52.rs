// Written by tools/fieldgen; change that and run `make generate`.
//! Montgomery arithmetic modulo 0xfffffffeffffffffffffffffffffffffffffffff00000000ffffffffffffffff
//! on 5x52 limbs, with R = 2^260.
//!
//! Largest tight limbs: 0xfffffffffffff, 0xfffffffffffff, 0xfffffffffffff, 0xfffffffffffff, 0x1fffffffdfffd
//! Largest loose limbs: 0xfffffffffffff, 0xfffffffffffff, 0xfffffffffffff, 0xfffffffffffff, 0x3fffffffbfffd
//!
//! `add`, `sub` and `three_halves` take tight elements and give loose ones. `mul`,
//! `square` and `tighten` take loose and give tight. `sub_both` takes and gives tight.
#![allow(unused_parens, clippy::identity_op, clippy::unnecessary_cast)]

use crate::field::radix52::Radix52;
use crate::field::vector::Vector;

impl Radix52 for super::moduli::Sm2P {
    const SETTLED_WEIGHT: u64 = 32;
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
        let v0 = a[0].plus(V::splat(0x1ffffffffffffe));
        let v1 = a[1].plus(V::splat(0x1fe00000001ffe));
        let v2 = a[2].plus(V::splat(0x1ffffffffffffe));
        let v3 = a[3].plus(V::splat(0x1ffffffffffffe));
        let v4 = a[4].plus(V::splat(0x1fffffffdfffe));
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
        let v7 = v1.left(51);
        let v8 = v6.plus(v7);
        let v9 = a[1].right(1);
        let v10 = a[1].plus(v9);
        let v11 = V::splat(0).minus(v0).and(V::splat(0xff80000000800));
        let v12 = v10.plus(v11);
        let v13 = v2.left(51);
        let v14 = v12.plus(v13);
        let v15 = a[2].right(1);
        let v16 = a[2].plus(v15);
        let v17 = V::splat(0).minus(v0).and(V::splat(0xfffffffffffff));
        let v18 = v16.plus(v17);
        let v19 = v3.left(51);
        let v20 = v18.plus(v19);
        let v21 = a[3].right(1);
        let v22 = a[3].plus(v21);
        let v23 = V::splat(0).minus(v0).and(V::splat(0xfffffffffffff));
        let v24 = v22.plus(v23);
        let v25 = v4.left(51);
        let v26 = v24.plus(v25);
        let v27 = a[4].right(1);
        let v28 = a[4].plus(v27);
        let v29 = V::splat(0).minus(v0).and(V::splat(0x7fffffff7fff));
        let v30 = v28.plus(v29);
        let v31 = v8.right(52);
        let v32 = v14.plus(v31);
        let v33 = v8.and(V::splat(0xfffffffffffff));
        let v34 = v32.right(52);
        let v35 = v20.plus(v34);
        let v36 = v32.and(V::splat(0xfffffffffffff));
        let v37 = v35.right(52);
        let v38 = v26.plus(v37);
        let v39 = v35.and(V::splat(0xfffffffffffff));
        let v40 = v38.right(52);
        let v41 = v30.plus(v40);
        let v42 = v38.and(V::splat(0xfffffffffffff));
        [
            v33,
            v36,
            v39,
            v42,
            v41,
        ]
    }
    #[inline(always)]
    fn sub_both<V: Vector>(a: &[V; 5], b: &[V; 5], c: &[V; 5]) -> [V; 5] {
        let v0 = a[0].plus(V::splat(0x2ffffffffffffc));
        let v1 = a[1].plus(V::splat(0x2fc00000003ffd));
        let v2 = a[2].plus(V::splat(0x2ffffffffffffd));
        let v3 = a[3].plus(V::splat(0x2ffffffffffffd));
        let v4 = a[4].plus(V::splat(0x3fffffffbfffd));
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
        let v29 = v10.plus_low_product(v27, V::splat(0x1));
        let v30 = v11.plus_low_product(v27, V::splat(0xffffffff000));
        let v31 = v28.plus_low_product(v27, V::splat(0x10000));
        let v32 = v29.right(52);
        let v33 = v30.plus(v32);
        let v34 = v29.and(V::splat(0xfffffffffffff));
        let v35 = v33.right(52);
        let v36 = v12.plus(v35);
        let v37 = v33.and(V::splat(0xfffffffffffff));
        let v38 = v36.right(52);
        let v39 = v13.plus(v38);
        let v40 = v36.and(V::splat(0xfffffffffffff));
        let v41 = v39.right(52);
        let v42 = v31.plus(v41);
        let v43 = v39.and(V::splat(0xfffffffffffff));
        [
            v34,
            v37,
            v40,
            v43,
            v42,
        ]
    }
    #[inline(always)]
    fn mul<V: Vector>(a: &[V; 5], b: &[V; 5]) -> [V; 5] {
        let v0 = V::splat(0xfffffffffffff).plus_low_product(a[0], b[0]);
        let v1 = V::splat(0xeffffffffffff).plus_high_product(a[0], b[0]);
        let v2 = v1.plus_low_product(a[0], b[1]);
        let v3 = V::splat(0xfffffffffffff).plus_high_product(a[0], b[1]);
        let v4 = v3.plus_low_product(a[0], b[2]);
        let v5 = V::splat(0xfff00000000ff).plus_high_product(a[0], b[2]);
        let v6 = v5.plus_low_product(a[0], b[3]);
        let v7 = V::splat(0xfffffffeffff).plus_high_product(a[0], b[3]);
        let v8 = v7.plus_low_product(a[0], b[4]);
        let v9 = V::splat(0x0).plus_high_product(a[0], b[4]);
        let v10 = v2.plus_low_product(a[1], b[0]);
        let v11 = v4.plus_high_product(a[1], b[0]);
        let v12 = v11.plus_low_product(a[1], b[1]);
        let v13 = v6.plus_high_product(a[1], b[1]);
        let v14 = v13.plus_low_product(a[1], b[2]);
        let v15 = v8.plus_high_product(a[1], b[2]);
        let v16 = v15.plus_low_product(a[1], b[3]);
        let v17 = v9.plus_high_product(a[1], b[3]);
        let v18 = v17.plus_low_product(a[1], b[4]);
        let v19 = V::splat(0x0).plus_high_product(a[1], b[4]);
        let v20 = v12.plus_low_product(a[2], b[0]);
        let v21 = v14.plus_high_product(a[2], b[0]);
        let v22 = v21.plus_low_product(a[2], b[1]);
        let v23 = v16.plus_high_product(a[2], b[1]);
        let v24 = v23.plus_low_product(a[2], b[2]);
        let v25 = v18.plus_high_product(a[2], b[2]);
        let v26 = v25.plus_low_product(a[2], b[3]);
        let v27 = v19.plus_high_product(a[2], b[3]);
        let v28 = v27.plus_low_product(a[2], b[4]);
        let v29 = V::splat(0x0).plus_high_product(a[2], b[4]);
        let v30 = v22.plus_low_product(a[3], b[0]);
        let v31 = v24.plus_high_product(a[3], b[0]);
        let v32 = v31.plus_low_product(a[3], b[1]);
        let v33 = v26.plus_high_product(a[3], b[1]);
        let v34 = v33.plus_low_product(a[3], b[2]);
        let v35 = v28.plus_high_product(a[3], b[2]);
        let v36 = v35.plus_low_product(a[3], b[3]);
        let v37 = v29.plus_high_product(a[3], b[3]);
        let v38 = v37.plus_low_product(a[3], b[4]);
        let v39 = V::splat(0x0).plus_high_product(a[3], b[4]);
        let v40 = v32.plus_low_product(a[4], b[0]);
        let v41 = v34.plus_high_product(a[4], b[0]);
        let v42 = v41.plus_low_product(a[4], b[1]);
        let v43 = v36.plus_high_product(a[4], b[1]);
        let v44 = v43.plus_low_product(a[4], b[2]);
        let v45 = v38.plus_high_product(a[4], b[2]);
        let v46 = v45.plus_low_product(a[4], b[3]);
        let v47 = v39.plus_high_product(a[4], b[3]);
        let v48 = v47.plus_low_product(a[4], b[4]);
        let v49 = V::splat(0x0).plus_high_product(a[4], b[4]);
        let v50 = v0;
        let v51 = v0.right(52);
        let v52 = v10.plus(v51);
        let v53 = v50.xor(V::splat(0xfffffffffffff));
        let v54 = v52.plus_low_product(v53, V::splat(0xffffffff000));
        let v55 = v20.plus_high_product(v53, V::splat(0xffffffff000));
        let v56 = v40.plus_low_product(v50, V::splat(0xffffffff0000));
        let v57 = v42.plus_high_product(v50, V::splat(0xffffffff0000));
        let v58 = v54;
        let v59 = v54.right(52);
        let v60 = v55.plus(v59);
        let v61 = v58.xor(V::splat(0xfffffffffffff));
        let v62 = v60.plus_low_product(v61, V::splat(0xffffffff000));
        let v63 = v30.plus_high_product(v61, V::splat(0xffffffff000));
        let v64 = v57.plus_low_product(v58, V::splat(0xffffffff0000));
        let v65 = v44.plus_high_product(v58, V::splat(0xffffffff0000));
        let v66 = v62;
        let v67 = v62.right(52);
        let v68 = v63.plus(v67);
        let v69 = v66.xor(V::splat(0xfffffffffffff));
        let v70 = v68.plus_low_product(v69, V::splat(0xffffffff000));
        let v71 = v56.plus_high_product(v69, V::splat(0xffffffff000));
        let v72 = v65.plus_low_product(v66, V::splat(0xffffffff0000));
        let v73 = v46.plus_high_product(v66, V::splat(0xffffffff0000));
        let v74 = v70;
        let v75 = v70.right(52);
        let v76 = v71.plus(v75);
        let v77 = v74.xor(V::splat(0xfffffffffffff));
        let v78 = v76.plus_low_product(v77, V::splat(0xffffffff000));
        let v79 = v64.plus_high_product(v77, V::splat(0xffffffff000));
        let v80 = v73.plus_low_product(v74, V::splat(0xffffffff0000));
        let v81 = v48.plus_high_product(v74, V::splat(0xffffffff0000));
        let v82 = v78;
        let v83 = v78.right(52);
        let v84 = v79.plus(v83);
        let v85 = v82.xor(V::splat(0xfffffffffffff));
        let v86 = v84.plus_low_product(v85, V::splat(0xffffffff000));
        let v87 = v72.plus_high_product(v85, V::splat(0xffffffff000));
        let v88 = v81.plus_low_product(v82, V::splat(0xffffffff0000));
        let v89 = v49.plus_high_product(v82, V::splat(0xffffffff0000));
        let v90 = v86.right(52);
        let v91 = v87.plus(v90);
        let v92 = v86.and(V::splat(0xfffffffffffff));
        let v93 = v91.right(52);
        let v94 = v80.plus(v93);
        let v95 = v91.and(V::splat(0xfffffffffffff));
        let v96 = v94.right(52);
        let v97 = v88.plus(v96);
        let v98 = v94.and(V::splat(0xfffffffffffff));
        let v99 = v97.right(52);
        let v100 = v89.plus(v99);
        let v101 = v97.and(V::splat(0xfffffffffffff));
        [
            v92,
            v95,
            v98,
            v101,
            v100,
        ]
    }
    #[inline(always)]
    fn square<V: Vector>(a: &[V; 5]) -> [V; 5] {
        let v0 = V::splat(0xf7800000007ff).plus_low_product(a[0], a[1]);
        let v1 = V::splat(0xfffffffffffff).plus_high_product(a[0], a[1]);
        let v2 = v1.plus_low_product(a[0], a[2]);
        let v3 = V::splat(0xfff800000007f).plus_high_product(a[0], a[2]);
        let v4 = v3.plus_low_product(a[0], a[3]);
        let v5 = V::splat(0xfffffffeffff).plus_high_product(a[0], a[3]);
        let v6 = v5.plus_low_product(a[0], a[4]);
        let v7 = V::splat(0x0).plus_high_product(a[0], a[4]);
        let v8 = v4.plus_low_product(a[1], a[2]);
        let v9 = v6.plus_high_product(a[1], a[2]);
        let v10 = v9.plus_low_product(a[1], a[3]);
        let v11 = v7.plus_high_product(a[1], a[3]);
        let v12 = v11.plus_low_product(a[1], a[4]);
        let v13 = V::splat(0x0).plus_high_product(a[1], a[4]);
        let v14 = v12.plus_low_product(a[2], a[3]);
        let v15 = v13.plus_high_product(a[2], a[3]);
        let v16 = v15.plus_low_product(a[2], a[4]);
        let v17 = V::splat(0x0).plus_high_product(a[2], a[4]);
        let v18 = v17.plus_low_product(a[3], a[4]);
        let v19 = V::splat(0x0).plus_high_product(a[3], a[4]);
        let v20 = V::splat(0xfffffffffffff).plus(V::splat(0xfffffffffffff));
        let v21 = v0.plus(v0);
        let v22 = v2.plus(v2);
        let v23 = v8.plus(v8);
        let v24 = v10.plus(v10);
        let v25 = v14.plus(v14);
        let v26 = v16.plus(v16);
        let v27 = v18.plus(v18);
        let v28 = v19.plus(v19);
        let v29 = v20.plus_low_product(a[0], a[0]);
        let v30 = v21.plus_high_product(a[0], a[0]);
        let v31 = v22.plus_low_product(a[1], a[1]);
        let v32 = v23.plus_high_product(a[1], a[1]);
        let v33 = v24.plus_low_product(a[2], a[2]);
        let v34 = v25.plus_high_product(a[2], a[2]);
        let v35 = v26.plus_low_product(a[3], a[3]);
        let v36 = v27.plus_high_product(a[3], a[3]);
        let v37 = v28.plus_low_product(a[4], a[4]);
        let v38 = V::splat(0x0).plus_high_product(a[4], a[4]);
        let v39 = v29;
        let v40 = v29.right(52);
        let v41 = v30.plus(v40);
        let v42 = v39.xor(V::splat(0xfffffffffffff));
        let v43 = v41.plus_low_product(v42, V::splat(0xffffffff000));
        let v44 = v31.plus_high_product(v42, V::splat(0xffffffff000));
        let v45 = v33.plus_low_product(v39, V::splat(0xffffffff0000));
        let v46 = v34.plus_high_product(v39, V::splat(0xffffffff0000));
        let v47 = v43;
        let v48 = v43.right(52);
        let v49 = v44.plus(v48);
        let v50 = v47.xor(V::splat(0xfffffffffffff));
        let v51 = v49.plus_low_product(v50, V::splat(0xffffffff000));
        let v52 = v32.plus_high_product(v50, V::splat(0xffffffff000));
        let v53 = v46.plus_low_product(v47, V::splat(0xffffffff0000));
        let v54 = v35.plus_high_product(v47, V::splat(0xffffffff0000));
        let v55 = v51;
        let v56 = v51.right(52);
        let v57 = v52.plus(v56);
        let v58 = v55.xor(V::splat(0xfffffffffffff));
        let v59 = v57.plus_low_product(v58, V::splat(0xffffffff000));
        let v60 = v45.plus_high_product(v58, V::splat(0xffffffff000));
        let v61 = v54.plus_low_product(v55, V::splat(0xffffffff0000));
        let v62 = v36.plus_high_product(v55, V::splat(0xffffffff0000));
        let v63 = v59;
        let v64 = v59.right(52);
        let v65 = v60.plus(v64);
        let v66 = v63.xor(V::splat(0xfffffffffffff));
        let v67 = v65.plus_low_product(v66, V::splat(0xffffffff000));
        let v68 = v53.plus_high_product(v66, V::splat(0xffffffff000));
        let v69 = v62.plus_low_product(v63, V::splat(0xffffffff0000));
        let v70 = v37.plus_high_product(v63, V::splat(0xffffffff0000));
        let v71 = v67;
        let v72 = v67.right(52);
        let v73 = v68.plus(v72);
        let v74 = v71.xor(V::splat(0xfffffffffffff));
        let v75 = v73.plus_low_product(v74, V::splat(0xffffffff000));
        let v76 = v61.plus_high_product(v74, V::splat(0xffffffff000));
        let v77 = v70.plus_low_product(v71, V::splat(0xffffffff0000));
        let v78 = v38.plus_high_product(v71, V::splat(0xffffffff0000));
        let v79 = v75.right(52);
        let v80 = v76.plus(v79);
        let v81 = v75.and(V::splat(0xfffffffffffff));
        let v82 = v80.right(52);
        let v83 = v69.plus(v82);
        let v84 = v80.and(V::splat(0xfffffffffffff));
        let v85 = v83.right(52);
        let v86 = v77.plus(v85);
        let v87 = v83.and(V::splat(0xfffffffffffff));
        let v88 = v86.right(52);
        let v89 = v78.plus(v88);
        let v90 = v86.and(V::splat(0xfffffffffffff));
        [
            v81,
            v84,
            v87,
            v90,
            v89,
        ]
    }
    #[inline(always)]
    fn tighten<V: Vector>(a: &[V; 5]) -> [V; 5] {
        let v0 = a[4].right(48);
        let v1 = a[4].and(V::splat(0xffffffffffff));
        let v2 = a[0].plus_low_product(v0, V::splat(0x1));
        let v3 = a[1].plus_low_product(v0, V::splat(0xffffffff000));
        let v4 = v1.plus_low_product(v0, V::splat(0x10000));
        let v5 = v2.right(52);
        let v6 = v3.plus(v5);
        let v7 = v2.and(V::splat(0xfffffffffffff));
        let v8 = v6.right(52);
        let v9 = a[2].plus(v8);
        let v10 = v6.and(V::splat(0xfffffffffffff));
        let v11 = v9.right(52);
        let v12 = a[3].plus(v11);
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
    fn product<V: Vector>(a: &[V; 5], b: &[V; 5]) -> [V; 5] {
        let v0 = V::splat(0xfffffffffffff).plus_low_product(a[0], b[0]);
        let v1 = V::splat(0xeffffffffffff).plus_high_product(a[0], b[0]);
        let v2 = v1.plus_low_product(a[0], b[1]);
        let v3 = V::splat(0xfffffffffffff).plus_high_product(a[0], b[1]);
        let v4 = v3.plus_low_product(a[0], b[2]);
        let v5 = V::splat(0xfff00000000ff).plus_high_product(a[0], b[2]);
        let v6 = v5.plus_low_product(a[0], b[3]);
        let v7 = V::splat(0xfffffffeffff).plus_high_product(a[0], b[3]);
        let v8 = v7.plus_low_product(a[0], b[4]);
        let v9 = V::splat(0x0).plus_high_product(a[0], b[4]);
        let v10 = v2.plus_low_product(a[1], b[0]);
        let v11 = v4.plus_high_product(a[1], b[0]);
        let v12 = v11.plus_low_product(a[1], b[1]);
        let v13 = v6.plus_high_product(a[1], b[1]);
        let v14 = v13.plus_low_product(a[1], b[2]);
        let v15 = v8.plus_high_product(a[1], b[2]);
        let v16 = v15.plus_low_product(a[1], b[3]);
        let v17 = v9.plus_high_product(a[1], b[3]);
        let v18 = v17.plus_low_product(a[1], b[4]);
        let v19 = V::splat(0x0).plus_high_product(a[1], b[4]);
        let v20 = v12.plus_low_product(a[2], b[0]);
        let v21 = v14.plus_high_product(a[2], b[0]);
        let v22 = v21.plus_low_product(a[2], b[1]);
        let v23 = v16.plus_high_product(a[2], b[1]);
        let v24 = v23.plus_low_product(a[2], b[2]);
        let v25 = v18.plus_high_product(a[2], b[2]);
        let v26 = v25.plus_low_product(a[2], b[3]);
        let v27 = v19.plus_high_product(a[2], b[3]);
        let v28 = v27.plus_low_product(a[2], b[4]);
        let v29 = V::splat(0x0).plus_high_product(a[2], b[4]);
        let v30 = v22.plus_low_product(a[3], b[0]);
        let v31 = v24.plus_high_product(a[3], b[0]);
        let v32 = v31.plus_low_product(a[3], b[1]);
        let v33 = v26.plus_high_product(a[3], b[1]);
        let v34 = v33.plus_low_product(a[3], b[2]);
        let v35 = v28.plus_high_product(a[3], b[2]);
        let v36 = v35.plus_low_product(a[3], b[3]);
        let v37 = v29.plus_high_product(a[3], b[3]);
        let v38 = v37.plus_low_product(a[3], b[4]);
        let v39 = V::splat(0x0).plus_high_product(a[3], b[4]);
        let v40 = v32.plus_low_product(a[4], b[0]);
        let v41 = v34.plus_high_product(a[4], b[0]);
        let v42 = v41.plus_low_product(a[4], b[1]);
        let v43 = v36.plus_high_product(a[4], b[1]);
        let v44 = v43.plus_low_product(a[4], b[2]);
        let v45 = v38.plus_high_product(a[4], b[2]);
        let v46 = v45.plus_low_product(a[4], b[3]);
        let v47 = v39.plus_high_product(a[4], b[3]);
        let v48 = v47.plus_low_product(a[4], b[4]);
        let v49 = V::splat(0x0).plus_high_product(a[4], b[4]);
        let v50 = v0;
        let v51 = v0.right(52);
        let v52 = v10.plus(v51);
        let v53 = v50.xor(V::splat(0xfffffffffffff));
        let v54 = v52.plus_low_product(v53, V::splat(0xffffffff000));
        let v55 = v20.plus_high_product(v53, V::splat(0xffffffff000));
        let v56 = v40.plus_low_product(v50, V::splat(0xffffffff0000));
        let v57 = v42.plus_high_product(v50, V::splat(0xffffffff0000));
        let v58 = v54;
        let v59 = v54.right(52);
        let v60 = v55.plus(v59);
        let v61 = v58.xor(V::splat(0xfffffffffffff));
        let v62 = v60.plus_low_product(v61, V::splat(0xffffffff000));
        let v63 = v30.plus_high_product(v61, V::splat(0xffffffff000));
        let v64 = v57.plus_low_product(v58, V::splat(0xffffffff0000));
        let v65 = v44.plus_high_product(v58, V::splat(0xffffffff0000));
        let v66 = v62;
        let v67 = v62.right(52);
        let v68 = v63.plus(v67);
        let v69 = v66.xor(V::splat(0xfffffffffffff));
        let v70 = v68.plus_low_product(v69, V::splat(0xffffffff000));
        let v71 = v56.plus_high_product(v69, V::splat(0xffffffff000));
        let v72 = v65.plus_low_product(v66, V::splat(0xffffffff0000));
        let v73 = v46.plus_high_product(v66, V::splat(0xffffffff0000));
        let v74 = v70;
        let v75 = v70.right(52);
        let v76 = v71.plus(v75);
        let v77 = v74.xor(V::splat(0xfffffffffffff));
        let v78 = v76.plus_low_product(v77, V::splat(0xffffffff000));
        let v79 = v64.plus_high_product(v77, V::splat(0xffffffff000));
        let v80 = v73.plus_low_product(v74, V::splat(0xffffffff0000));
        let v81 = v48.plus_high_product(v74, V::splat(0xffffffff0000));
        let v82 = v78;
        let v83 = v78.right(52);
        let v84 = v79.plus(v83);
        let v85 = v82.xor(V::splat(0xfffffffffffff));
        let v86 = v84.plus_low_product(v85, V::splat(0xffffffff000));
        let v87 = v72.plus_high_product(v85, V::splat(0xffffffff000));
        let v88 = v81.plus_low_product(v82, V::splat(0xffffffff0000));
        let v89 = v49.plus_high_product(v82, V::splat(0xffffffff0000));
        [
            v86,
            v87,
            v80,
            v88,
            v89,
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
        let v0 = a[0].plus(V::splat(0x12afffffffffffc0));
        let v1 = a[1].plus(V::splat(0xcac00000003fed5));
        let v2 = a[2].plus(V::splat(0x89fffffffffff35));
        let v3 = a[3].plus(V::splat(0x49fffffffffff76));
        let v4 = a[4].plus(V::splat(0x3fffffffbfffb6));
        let v17 = v4.right(48);
        let v18 = v4.and(V::splat(0xffffffffffff));
        let v19 = v0.plus_low_product(v17, V::splat(0x1));
        let v20 = v1.plus_low_product(v17, V::splat(0xffffffff000));
        let v21 = v18.plus_low_product(v17, V::splat(0x10000));
        let v22 = v19.right(52);
        let v23 = v20.plus(v22);
        let v24 = v19.and(V::splat(0xfffffffffffff));
        let v25 = v23.right(52);
        let v26 = v2.plus(v25);
        let v27 = v23.and(V::splat(0xfffffffffffff));
        let v28 = v26.right(52);
        let v29 = v3.plus(v28);
        let v30 = v26.and(V::splat(0xfffffffffffff));
        let v31 = v29.right(52);
        let v32 = v21.plus(v31);
        let v33 = v29.and(V::splat(0xfffffffffffff));
        [
            v24,
            v27,
            v30,
            v33,
            v32,
        ]
    }
}
