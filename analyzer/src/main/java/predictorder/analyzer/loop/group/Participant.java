package predictorder.analyzer.loop.group;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.access.ReportsUses;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.Realm;

/** One loop of a run that has several, as far as the others have to do with it. */
public class Participant implements ReportsUses {
    /** Stands for the state of its host in a record of accesses. */
    final Object host = new Object();

    /** The lanes that lead to it. */
    final List<Lane> inbound = new ArrayList<>();

    /** What it has sent or printed that has not arrived yet, oldest first, and whether something later has arrived. */
    final Map<InTransit, Boolean> inTransit = new LinkedHashMap<>();

    /** The lines that are not on the console yet, and that precede all that it does from here on. */
    final List<SharedConsole.Line> precedingLines = new ArrayList<>();

    /** The lane whose letter is being opened. */
    @Nullable
    Lane delivering;

    final LoopGroup group;
    final Run run;

    /** Null for the main loop. */
    final @Nullable String name;

    /** Null once it has ended. */
    @Nullable
    EventLoop loop;

    /** The call that has started it. */
    @NotCompared(NotCompared.Ground.REPORTS)
    final transient @Nullable Site site;

    Participant(LoopGroup group, Run run, @Nullable String name) {
        this.site = name == null ? null : run.here();
        this.group = group;
        this.run = run;
        this.name = name;
    }

    /** That of the loop to which a realm belongs. */
    public static Participant of(Realm realm) {
        Participant known = realm.findPart(Participant.class);
        return known != null ? known : new LoopGroup(realm).main;
    }

    /** Opens a lane from this loop to another. See {@link Arrival#rank}. */
    public final Lane laneTo(Participant receiver, int rank) {
        return new Lane(this, receiver, rank);
    }

    /** Sets up a loop that this one starts. Its name is the kind with a number, such as "worker 1". */
    public final SideLoop spawn(String kind) {
        return group.add(this, kind);
    }

    /** The realm of the main loop. */
    public final Realm mainRealm() {
        return Objects.requireNonNull(group.main.loop).realm();
    }

    /** Has the news of its end sent to whom it concerns. The main loop outlives all that could hear of that. */
    public void whenEnded(Runnable farewell) {}

    /** Notes that what follows depends on the time, which a proof of confluence forgets. */
    public final void dependOnTime() {
        if (run.chooser.ignoresTime()) {
            run.endReduction();
        }
    }

    /** Runs the action whenever the loops have settled, from now on. */
    public final void whenSettled(Runnable action) {
        group.afterSettling.add(action);
    }

    /** Something has been sent to it. */
    void stir() {}

    /** Its name in a sentence. */
    public final Object title() {
        return name == null ? Phrase.of("threads.main") : name;
    }

    /** Something has arrived, so all that was sent before it has surely been sent. */
    void noteArrival(InTransit arrived) {
        for (Map.Entry<InTransit, Boolean> earlier : inTransit.entrySet()) {
            if (earlier.getKey() == arrived) {
                break;
            }
            run.budget.chargeOverhead(1);
            earlier.setValue(true);
        }
        inTransit.remove(arrived);
    }
}
