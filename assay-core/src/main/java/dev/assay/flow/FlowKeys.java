package dev.assay.flow;

import dev.assay.data.Impact;
import dev.assay.data.Outcome;
import dev.assay.document.Block;
import dev.assay.document.Key;
import dev.assay.document.Shape;
import dev.assay.document.Type;
import dev.assay.document.Types;
import dev.assay.error.Fault;
import dev.assay.project.Setting;
import dev.assay.text.Nearest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the {@code flows} and {@code smtp} blocks of a project file. No refusal quotes an address or a secret. */
public final class FlowKeys {
    private static final Type<Setting> ADDRESS = Setting.TYPE.unless(
            url -> url.isLiteral() && HttpPost.parse(url.template()).isEmpty(),
            "must be an http:// or https:// address, or ${NAME} to read one from the environment.");
    private static final Type<Setting> MAILBOX = Setting.TYPE.unless(
            box -> box.isLiteral() && !box.template().matches("[^@\\r\\n]+@[^\\r\\n]+"),
            "must be an e-mail address, or ${NAME} to read one from the environment.");
    private static final Type<List<String>> NAMES = Types.nonEmptyListOf(Types.TEXT);

    private static final Key<Duration> REMIND_AFTER = Key.optional(
            "remind_after", Types.DURATION, "Tell again of an anomaly that is still active after this long.");
    private static final Key<Flow.Event> EVENT =
            Key.withDefault("event", Types.word(Flow.Event.class), "anomaly", "What sets the flow off.");
    private static final Key<List<String>> ITEMS = Key.optional("items", NAMES, "Only these items.");
    private static final Key<List<String>> TAGS = Key.optional("tags", NAMES, "Only anomalies with one of these tags.");
    private static final Key<Impact> IMPACT =
            Key.withDefault("impact", Types.word(Impact.class), "low", "Only anomalies of at least this impact.");
    private static final Key<List<Outcome>> OUTCOME = Key.optional(
            "outcome", Types.nonEmptyListOf(Types.word(Outcome.class)), "Only scans with one of these outcomes.");
    private static final Key<Condition> WHEN = Key.required(
            "when",
            Types.block(List.of(EVENT, ITEMS, TAGS, IMPACT, OUTCOME, REMIND_AFTER), FlowKeys::condition),
            "It says what sets the flow off, as in {event: anomaly, impact: high}.");

    private static final Key<Setting> URL = Key.required("url", ADDRESS, "It is the address to post to.");
    private static final Key<Setting> SECRET =
            Key.optional("secret", Setting.TYPE, "The key with which each request is signed.");
    private static final Key<List<Setting>> TO =
            Key.required("to", Types.nonEmptyListOf(MAILBOX), "It lists the recipients.");

    private static final Key<Flow.Action> WEBHOOK = Key.optional("webhook", webhook(), "Post JSON to an address.");
    private static final Key<Flow.Action> SLACK = Key.optional(
            "slack", ADDRESS.then((url, place) -> new Flow.Slack(url)), "Post to a Slack incoming webhook.");
    private static final Key<Flow.Action> EMAIL = Key.optional(
            "email", Types.block(List.of(TO), FlowKeys::email), "Send an e-mail through the smtp block's server.");
    private static final Key<Flow.Action> SCAN =
            Key.optional("scan", NAMES.then((items, place) -> new Flow.Scan(items)), "Scan these items.");
    private static final List<Key<Flow.Action>> ACTIONS = List.of(WEBHOOK, SLACK, EMAIL, SCAN);
    private static final Key<List<Flow.Action>> DO = Key.required(
            "do",
            Types.nonEmptyListOf(Types.block(List.copyOf(ACTIONS), FlowKeys::action)),
            "It lists the actions: webhook, slack, email or scan.");

    public static final Key<List<Flow>> FLOWS = Key.optional(
            "flows",
            Types.mapOf(Types.block(List.of(WHEN, DO, REMIND_AFTER), FlowKeys::flow))
                    .then((flows, place) -> named(flows)),
            "Whom to tell, and what to do, when a scan finds something.");

    private static final Key<Setting> HOST = Key.required("host", Setting.TYPE, "It is the mail server's name.");
    private static final Key<Setting> PORT = Key.optional(
            "port",
            Setting.TYPE
                    .unless(
                            port -> port.isLiteral()
                                    && Smtp.port(port.template()).isEmpty(),
                            "must be a whole number from 1 to 65,535.")
                    .shaped(new Shape.AnyOf(List.of(Shape.Simple.INTEGER, Shape.Simple.TEXT))),
            "The server's port: 587, or 465 with tls, unless given.");
    private static final Key<Setting> USER = Key.optional("user", Setting.TYPE, "The name to log in with.");
    private static final Key<Setting> PASSWORD = Key.optional("password", Setting.TYPE, "The user's password.");
    private static final Key<Setting> FROM = Key.required("from", MAILBOX, "It is the sender's address.");
    private static final Key<Smtp.Security> SECURITY = Key.optional(
            "security",
            Types.word(Smtp.Security.class),
            "How the connection is encrypted. Unless given: tls on port 465, none to this machine, else starttls.");

    public static final Key<Smtp> SMTP = Key.optional(
            "smtp",
            Types.block(List.of(HOST, PORT, USER, PASSWORD, FROM, SECURITY), FlowKeys::smtp),
            "The mail server for flows that send e-mail.");

    private record Condition(Flow.When when, @Nullable Duration remindAfter) {}

    private FlowKeys() {}

    /** What is wrong between the flows of all files and the rest of the project. */
    public static List<Fault> crossCheck(List<Flow> flows, boolean hasSmtp, Collection<String> itemNames) {
        List<Fault> faults = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (Flow flow : flows) {
            Consumer<String> fault = message -> faults.add(new Fault(
                    Fault.Kind.INVALID,
                    flow.location(),
                    "flows." + flow.name(),
                    "The flow '" + flow.name() + "' " + message));
            if (!names.add(flow.name())) {
                fault.accept("is defined twice. Rename one.");
            }
            Set<String> items = new LinkedHashSet<>(flow.when().items());
            for (Flow.Action action : flow.actions()) {
                if (action instanceof Flow.Scan scan) {
                    items.addAll(scan.items());
                } else if (action instanceof Flow.Email && !hasSmtp) {
                    fault.accept("sends e-mail, so the project needs a top-level smtp block with host and from.");
                }
            }
            items.stream()
                    .filter(item -> !itemNames.contains(item))
                    .forEach(item -> fault.accept(
                            "names '" + item + "', which is no item of the project." + Nearest.hint(item, itemNames)));
        }
        return faults;
    }

    private static List<Flow> named(Map<String, Flow> flows) {
        List<Flow> named = new ArrayList<>();
        flows.forEach((name, flow) ->
                named.add(new Flow(name, flow.when(), flow.actions(), flow.remindAfter(), flow.location())));
        return List.copyOf(named);
    }

    private static @Nullable Flow flow(Block block) {
        Condition condition = block.get(WHEN);
        List<Flow.Action> actions = block.get(DO);
        Duration own = block.get(REMIND_AFTER);
        if (condition == null || actions == null) {
            return null;
        }
        Duration remindAfter = own == null ? condition.remindAfter() : own;
        if (own != null && condition.remindAfter() != null) {
            block.fault(REMIND_AFTER, "'remind_after' is also given under 'when'. Keep one of them.");
        } else if (remindAfter != null && condition.when().event() != Flow.Event.ANOMALY) {
            block.fault(REMIND_AFTER, "'remind_after' is only for the event anomaly.");
        }
        return new Flow(
                "", condition.when(), actions, remindAfter, block.place().node().location());
    }

    private static Condition condition(Block block) {
        Flow.Event event = block.value(EVENT);
        boolean ofScan = event == Flow.Event.SCAN;
        List<Key<?>> unfit = ofScan ? List.of(TAGS, IMPACT) : List.of(OUTCOME);
        if (block.isValid()) {
            unfit.stream()
                    .filter(block::has)
                    .forEach(key -> block.fault(
                            key,
                            "'" + key.name() + "' is only for "
                                    + (ofScan ? "the events anomaly and resolved." : "the event scan.")));
        }
        return new Condition(
                new Flow.When(
                        event,
                        orNone(block.get(ITEMS)),
                        orNone(block.get(TAGS)),
                        block.value(IMPACT),
                        orNone(block.get(OUTCOME))),
                block.get(REMIND_AFTER));
    }

    private static <T> List<T> orNone(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }

    private static Flow.@Nullable Action action(Block block) {
        List<Key<Flow.Action>> given = ACTIONS.stream().filter(block::has).toList();
        if (given.size() == 1) {
            return block.get(given.get(0));
        }
        if (block.isValid()) {
            block.fault("Each entry of 'do' is one action with its target: webhook, slack, email or scan.");
        }
        return null;
    }

    /** An address alone, or a block with a secret. */
    private static Type<Flow.Action> webhook() {
        Type<Flow.Action> bare = ADDRESS.then((url, place) -> new Flow.Webhook(url, null));
        Type<Flow.Action> full = Types.block(List.of(URL, SECRET), block -> {
            Setting url = block.get(URL);
            Setting secret = block.get(SECRET);
            return url == null ? null : new Flow.Webhook(url, secret);
        });
        return new Type<>(
                new Shape.AnyOf(List.of(bare.shape(), full.shape())),
                place -> (place.text().isPresent() ? bare : full).read(place));
    }

    private static Flow.@Nullable Action email(Block block) {
        List<Setting> to = block.get(TO);
        return to == null ? null : new Flow.Email(to);
    }

    private static @Nullable Smtp smtp(Block block) {
        Setting host = block.get(HOST);
        Setting port = block.get(PORT);
        Setting user = block.get(USER);
        Setting password = block.get(PASSWORD);
        Setting from = block.get(FROM);
        Smtp.Security security = block.get(SECURITY);
        if (block.has(USER) != block.has(PASSWORD)) {
            block.fault("Give the smtp block both 'user' and 'password', or neither.");
        }
        return host == null || from == null ? null : new Smtp(host, port, user, password, from, security);
    }
}
