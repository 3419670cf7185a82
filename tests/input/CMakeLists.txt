mimamori_add_test(crowd)
