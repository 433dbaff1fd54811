package predictorder.analyzer.interpreter;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Relay;
import predictorder.analyzer.run.log.Site;

/** Reads from the stack which of the user's calls something comes from. */
final class UserFrames {
    /** Helpers that call helpers are followed this far. */
    private static final int MOST_RELAYS = 8;

    private UserFrames() {}

    /** The innermost call of the user's, or else the one that the running job goes back to. */
    static Site.@Nullable Entrance entrance(@Nullable Frame top, Site inPackage, @Nullable Site jobSite) {
        String entered = Objects.requireNonNull(inPackage.file().packageName());
        for (Frame frame = top; frame != null; frame = frame.caller) {
            String owner = frame.function.code.packageName();
            if (owner == null) {
                return new Site.Entrance(callOf(frame), entered);
            }
            entered = owner;
        }
        if (jobSite == null || jobSite.file().isInPackage()) {
            return jobSite == null ? null : jobSite.via();
        }
        return new Site.Entrance(jobSite, entered);
    }

    /** A call that the source does not spell out, such as of an iterator, may have left no site of its own. */
    private static Site callOf(Frame frame) {
        Site call = frame.callsAt == null ? null : frame.callsAt.inUserCode();
        return call != null ? call : frame.function.code.site;
    }

    static @Nullable Relay relay(@Nullable Frame top, Site print, @Nullable Site jobSite) {
        Site call = print.inUserCode();
        return call == null ? null : relay(innermost(top), call, jobSite, MOST_RELAYS);
    }

    private static @Nullable Relay relay(@Nullable Frame frame, Site inner, @Nullable Site jobSite, int room) {
        if (frame == null || room == 0 || !frame.function.code.onlyForwardsTo(inner)) {
            return null;
        }
        Site function = frame.function.code.site;
        Frame caller = innermost(frame.caller);
        if (caller == null) {
            Site queued = jobSite == null ? null : jobSite.inUserCode();
            return queued == null ? null : new Relay(function, queued, false, null);
        }
        Site call = callOf(caller);
        boolean direct = caller == frame.caller && !caller.callsOut;
        return new Relay(function, call, direct, relay(caller, call, jobSite, room - 1));
    }

    private static @Nullable Frame innermost(@Nullable Frame from) {
        Frame frame = from;
        while (frame != null && frame.function.code.packageName() != null) {
            frame = frame.caller;
        }
        return frame;
    }
}
