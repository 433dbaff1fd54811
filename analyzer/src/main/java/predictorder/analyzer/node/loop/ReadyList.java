package predictorder.analyzer.node.loop;

/**
 * The order in which Linux's epoll reports sockets when loopback data arrives at once. It only picks the textbook
 * order: every other one stays possible. Sockets of the last poll keep their place on the list, those that became
 * ready since then follow, and last come those that the loop has only just begun to watch.
 */
public final class ReadyList {
    private enum Standing {
        STILL_LISTED,
        BECAME_READY,
        NEWLY_WATCHED
    }

    /** A socket, connected or listening. */
    public static final class Descriptor {
        private int reportedIn = -1;
        private long reportedAt;
        private int watchedIn = -1;
        private long watchedAt;
        private int expectedIn;
        private int pollsBehind;

        /** Delays the socket's first event by this many polls, as when other connections are accepted before it. */
        public void holdBack(int polls) {
            pollsBehind = polls;
        }
    }

    record Place(Descriptor descriptor, int poll, Standing standing, long age) {
        boolean isBefore(Place other) {
            if (poll != other.poll) {
                return poll < other.poll;
            }
            return standing != other.standing ? standing.compareTo(other.standing) < 0 : age < other.age;
        }
    }

    private int poll;
    private long events;

    ReadyList() {}

    /** The loop starts to watch the socket. epoll learns of that when the next poll begins. */
    public void watch(Descriptor descriptor) {
        descriptor.watchedIn = poll;
        descriptor.watchedAt = ++events;
    }

    /** Places the request as the socket's next event; with {@code alone}, in a later poll than its previous one. */
    public void place(Request request, Descriptor descriptor, boolean alone) {
        if (alone && descriptor.expectedIn > poll) {
            request.place = new Place(descriptor, descriptor.expectedIn + 1, Standing.STILL_LISTED, 0);
        } else if (descriptor.pollsBehind > 0) {
            request.place = new Place(descriptor, poll + 1 + descriptor.pollsBehind, Standing.NEWLY_WATCHED, ++events);
            descriptor.pollsBehind = 0;
        } else if (descriptor.reportedIn == poll) {
            request.place = new Place(descriptor, poll + 1, Standing.STILL_LISTED, descriptor.reportedAt);
        } else if (descriptor.watchedIn == poll) {
            request.place = new Place(descriptor, poll + 1, Standing.NEWLY_WATCHED, descriptor.watchedAt);
        } else {
            request.place = new Place(descriptor, poll + 1, Standing.BECAME_READY, ++events);
        }
        descriptor.expectedIn = request.place.poll;
    }

    boolean isAhead(Place place) {
        return place.poll > poll;
    }

    void report(Place place) {
        poll = Math.max(poll, place.poll);
        place.descriptor.reportedIn = poll;
        place.descriptor.reportedAt = ++events;
    }

    /** Counts a poll that found nothing, after which no socket keeps its place on the list. */
    void passPoll() {
        poll++;
    }
}
