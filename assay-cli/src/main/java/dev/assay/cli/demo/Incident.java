package dev.assay.cli.demo;

/** What goes wrong in the shop, and on which days before today. */
enum Incident {
    /** Some orders are exported twice. */
    REPEATED_ORDERS(44, 44),
    /** Prices are converted into dollars twice. */
    INFLATED_PRICES(33, 32),
    /** Most of one region's orders do not arrive. */
    LOST_REGION(19, 19),
    /** The payment provider declines many cards. */
    DECLINED_CARDS(11, 10),
    DOUBLE_CHARGES(6, 6),
    /** A new sign-up form lets broken addresses through. */
    BROKEN_EMAILS(8, 0),
    /** A guest checkout leaves out the customer. */
    GUEST_ORDERS(1, 0);

    private final int firstDaysAgo;
    private final int lastDaysAgo;

    Incident(int firstDaysAgo, int lastDaysAgo) {
        this.firstDaysAgo = firstDaysAgo;
        this.lastDaysAgo = lastDaysAgo;
    }

    boolean strikes(int daysAgo) {
        return daysAgo <= firstDaysAgo && daysAgo >= lastDaysAgo;
    }
}
