module.exports = { Vue2: require("vue-2/dist/vue.runtime.common.prod.js"), vue3: require("@vue/reactivity") };
