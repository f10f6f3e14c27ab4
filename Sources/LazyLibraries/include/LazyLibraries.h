// Nothing to declare: this module only stands in for other libraries when `quire` is linked.
