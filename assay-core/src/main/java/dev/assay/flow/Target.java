package dev.assay.flow;

import dev.assay.store.Delivery;
import java.util.List;
import java.util.Optional;

/** One action of one flow. Its deliveries go out one at a time, in order. */
record Target(String flow, String kind, int action) {
    static Target of(Delivery delivery) {
        return new Target(delivery.flow(), delivery.kind(), delivery.action());
    }

    /** Whoever holds the turn of this name is the only one who delivers to it. */
    String turn() {
        return "deliver " + kind + " " + action + " " + flow;
    }

    boolean isScan() {
        return kind.equals(Flow.Scan.KIND);
    }

    Optional<Flow.Action> in(List<Flow> flows) {
        return flows.stream()
                .filter(each -> each.name().equals(flow))
                .flatMap(each -> each.actionsOf(kind).stream())
                .skip(action)
                .findFirst();
    }
}
