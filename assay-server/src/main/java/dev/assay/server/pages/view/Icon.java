package dev.assay.server.pages.view;

/** The pages' icons, each one stroked path on a grid of 16. */
public enum Icon {
    PASS(Shapes.RING + "M5.4 8.2l1.8 1.8 3.4-3.8"),
    WARN("M8 2.2l6.2 11H1.8zM8 6.6v2.8M8 11.3v.01"),
    FAIL(Shapes.RING + "M5.9 5.9l4.2 4.2M10.1 5.9l-4.2 4.2"),
    ERROR("M9 1.6L3.2 9h4.3L7 14.4 12.8 7H8.5z"),
    NOTHING(Shapes.RING + "M5.5 8h5"),
    INFO(Shapes.RING + "M8 7.5V11M8 5.1v.01"),
    ACTIVE(Shapes.RING + "M8 7.2a.8.8 0 100 1.6.8.8 0 000-1.6"),
    CLOCK(Shapes.RING + "M8 4.7V8l2.2 1.4"),
    SEEN("M1.5 8S4 3.5 8 3.5 14.5 8 14.5 8 12 12.5 8 12.5 1.5 8 1.5 8zM8 6.3a1.7 1.7 0 100 3.4 1.7 1.7 0 000-3.4"),
    LOW("M4 6l4 4 4-4"),
    MEDIUM("M3.5 6h9M3.5 10h9"),
    HIGH("M4 10l4-4 4 4"),
    CRITICAL("M4 7.5l4-4 4 4M4 12.5l4-4 4 4"),
    OVERVIEW("M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z"),
    PULSE("M1.5 8.5h3L6.5 3l3 10 2-4.5h3"),
    PLAY("M4.5 2.8v10.4L13 8z"),
    KEY("M5 8a3 3 0 100 6 3 3 0 000-6zM7.2 8.8L13.5 2.5M11 5l2 2"),
    CODE("M5.5 4.5L2 8l3.5 3.5M10.5 4.5L14 8l-3.5 3.5"),
    SEARCH("M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.4 10.4L14 14"),
    THEME(Shapes.RING + "M8 2v12M8 5.5l2.5-2.7M8 9l4.7-4.7M8 12.5L13.9 6.8"),
    PERSON("M8 2.5a2.7 2.7 0 100 5.4 2.7 2.7 0 000-5.4zM2.8 14c.4-2.4 2.5-3.7 5.2-3.7s4.8 1.3 5.2 3.7"),
    TABLE("M2 3h12v10H2zM2 6.5h12M6.3 6.5V13"),
    FIELD("M5 2.5h6v11H5zM5 6h6"),
    FOLDER("M2 3.5h4.2l1.5 1.8H14V13H2z"),
    MODEL("M8 1.8l5.5 3.1v6.2L8 14.2l-5.5-3.1V4.9zM2.5 4.9L8 8l5.5-3.1M8 8v6.2"),
    CHART("M2 2.5v11h12M5 10l2.7-3.3 2.2 1.8L13.5 4"),
    CHECK("M3 8.5l3.3 3.2L13 4.5"),
    PLUS("M8 3v10M3 8h10"),
    CLOSE("M4 4l8 8M12 4l-8 8"),
    DOWN("M4.5 6.5L8 10l3.5-3.5"),
    RIGHT("M6.5 4.5L10 8l-3.5 3.5"),
    DOWNLOAD("M8 2.5v8M4.7 7.3L8 10.5l3.3-3.2M2.5 13.5h11"),
    LOCK("M3.5 7h9v6.5h-9zM5.5 7V5a2.5 2.5 0 015 0v2"),
    EDIT("M2.5 13.5l.7-3.2 7.6-7.6 2.5 2.5-7.6 7.6z");

    private final String path;

    Icon(String path) {
        this.path = path;
    }

    public static Icon ofKind(String itemKind) {
        return switch (itemKind) {
            case "dataset" -> TABLE;
            case "folder" -> FOLDER;
            case "model" -> MODEL;
            default -> CHART;
        };
    }

    public String path() {
        return path;
    }

    private static final class Shapes {
        static final String RING = "M8 1.8a6.2 6.2 0 100 12.4A6.2 6.2 0 008 1.8z";

        private Shapes() {}
    }
}
