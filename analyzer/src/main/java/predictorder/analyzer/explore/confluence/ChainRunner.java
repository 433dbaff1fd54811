package predictorder.analyzer.explore.confluence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.loop.Waiting;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.Watcher;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.Origin;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.state.Hashes;

/**
 * One run that picks its tasks itself, with no regard to time. It repeats the first run of each stage that is proven,
 * and then runs as many chains of the next one as it can in ways that have not been seen.
 */
final class ChainRunner implements Watcher {
    private static final int[] TEXTBOOK = {};

    private final ConfluenceProof proof;
    private final EventLoop loop;
    private final Run run;
    private final AccessLog log;
    private final HeapNames names;
    private final Recorder recorder;

    /** The origins of all jobs that have waited so far, less those of the running chain. */
    private final Set<Origin> othersJobs = Collections.newSetFromMap(new IdentityHashMap<>());

    private final Set<Job> known = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Chain.Move> moves = new ArrayList<>();
    private @Nullable Attempt attempt;

    /** A chain as it waits in this run. */
    private record Ready(List<Job> jobs, Chain chain) {}

    /** A job that a turn has left, with the digest of what it knows and the objects in that. */
    private record Newcomer(List<Job> jobs, Chain.Family family, long contents, Set<Object> objects) {}

    /** The run of a chain that is under way. */
    private record Attempt(
            Footprint footprint,
            int position,
            int[] planned,
            boolean isNew,
            List<Integer> answers,
            List<Integer> options) {}

    ChainRunner(ConfluenceProof proof, EventLoop loop) {
        this.proof = proof;
        this.loop = loop;
        this.run = loop.realm().run;
        this.log = Objects.requireNonNull(run.accesses);
        this.names = new HeapNames(proof.walker, loop.realm());
        this.recorder = new Recorder(run, names, proof.details);
        log.listener = recorder;
    }

    /** Ends the run without a result, and so the proof, unless something holds that the proof rests on. */
    static void require(boolean holds) {
        if (!holds) {
            throw Stop.dropped();
        }
    }

    @Override
    public void beforeFirstTask() {
        List<Job> jobs = new ArrayList<>();
        update(jobs);
        while (jobs.size() == 1) {
            perform(jobs.remove(0), jobs);
        }
        for (Stage proven : proof.proven) {
            jobs = play(proven, jobs, proven.result().moves(), null);
        }
        require(!jobs.isEmpty());
        Stage stage = proof.stage;
        Stage.Goal goal = stage.nextGoal();
        jobs = play(stage, jobs, goal == null ? List.of() : goal.chain().way, goal);
        if (!jobs.isEmpty()) {
            leaveFor(jobs);
            throw Stop.dropped();
        }
    }

    /** Runs a stage, and returns the jobs that are left. The last chain of the stage in question stays open. */
    private List<Job> play(Stage stage, List<Job> jobs, List<Chain.Move> way, Stage.@Nullable Goal goal) {
        boolean isStudied = stage == proof.stage;
        moves.clear();
        List<Ready> waiting = log.unrecorded(() -> open(stage, jobs));
        while (true) {
            boolean isLast = waiting.size() == 1;
            int turn = stage.turnAfter(moves.size(), isLast);
            Chain.Move given = moves.size() < way.size() ? way.get(moves.size()) : null;
            int position = given != null ? given.position() : pick(stage, waiting, turn, goal);
            if (isLast && isStudied) {
                requireUnchangedLibrary();
            }
            Ready ready = waiting.remove(position);
            int[] untried = given == null ? ready.chain.untriedAt(turn).poll() : null;
            Footprint footprint = new Footprint(ready.chain, turn, isLast);
            int[] planned = given != null ? given.answers() : untried != null ? untried : TEXTBOOK;
            attempt = new Attempt(footprint, position, planned, untried != null, new ArrayList<>(), new ArrayList<>());
            List<Job> left = follow(ready, footprint);
            if (isLast && isStudied) {
                return left;
            }
            close(stage);
            if (isLast) {
                return left;
            }
            waiting.addAll(log.unrecorded(() -> start(stage, ready, footprint, left)));
        }
    }

    private List<Ready> open(Stage stage, List<Job> jobs) {
        names.beginStage(loop, jobs);
        recorder.beginStage(stage.contended);
        Map<Integer, Ready> byLeader = new LinkedHashMap<>();
        for (int index = 0; index < jobs.size(); index++) {
            byLeader.computeIfAbsent(
                            stage.leaders.getOrDefault(index, index),
                            leader -> new Ready(
                                    new ArrayList<>(), stage.chain(new Chain.Family(0, leader), 0, List.of())))
                    .jobs
                    .add(jobs.get(index));
            othersJobs.add(jobs.get(index).origin);
        }
        require(byLeader.size() > 1);
        return new ArrayList<>(byLeader.values());
    }

    /** Prefers a chain that has something new to show now, and keeps those waiting that have much to show later. */
    private static int pick(Stage stage, List<Ready> waiting, int turn, Stage.@Nullable Goal goal) {
        int best = 0;
        int bestCost = Integer.MAX_VALUE;
        for (int position = 0; goal != null && position < waiting.size(); position++) {
            Chain chain = waiting.get(position).chain;
            boolean isSeen = chain.untriedAt(turn).isEmpty();
            int cost = stage.missingAfter(chain, turn) + (isSeen ? Short.MAX_VALUE : 0);
            if (chain == goal.chain()) {
                cost = turn == goal.turn() ? -1 : Integer.MAX_VALUE - 1;
            }
            if (cost < bestCost) {
                best = position;
                bestCost = cost;
            }
        }
        return best;
    }

    /** Runs the chain's tasks up to its turn. The last chain goes on for as long as only one job waits. */
    private List<Job> follow(Ready ready, Footprint footprint) {
        List<Job> jobs = new ArrayList<>(ready.jobs);
        List<Origin> own = new ArrayList<>();
        jobs.forEach(job -> othersJobs.remove(job.origin));
        recorder.begin(footprint, ready.jobs, othersJobs);
        while (!jobs.isEmpty()) {
            jobs.forEach(job -> own.add(job.origin));
            boolean isOver = footprint.isLast
                    ? jobs.size() > 1 && (footprint.hasTakenTurn || footprint.hasJoined)
                    : footprint.hasTakenTurn;
            if (isOver) {
                break;
            }
            Job next = jobs.remove(jobs.size() == 1 ? 0 : answer(null, jobs.size(), 0));
            int asked = run.chooser.asked();
            footprint.tasks++;
            for (Job root : footprint.tasks == 1 ? ready.jobs : List.<Job>of()) {
                // If another chain has cancelled it, that shows as a conflict.
                log.read(Objects.requireNonNull(root.origin), AccessLog.INNER);
            }
            if (!Objects.requireNonNull(next.origin).isCancelled()) {
                perform(next, jobs);
            }
            recorder.endTask(run.chooser.asked() > asked);
        }
        othersJobs.addAll(own);
        return jobs;
    }

    private void perform(Job job, List<Job> jobs) {
        require(loop.runOutOfTurn(job));
        update(jobs);
    }

    /** Adds the jobs that are new, and removes those that have been cancelled. */
    private void update(List<Job> jobs) {
        List<Waiting> waiting = waitingIn(loop);
        List<Job> before = List.copyOf(jobs);
        require(waiting.size() == log.jobsLeft() && log.isFaithful());
        jobs.clear();
        for (Waiting each : waiting) {
            if (known.add(each.job()) || before.contains(each.job())) {
                jobs.add(each.job());
            }
        }
    }

    /** The jobs that can be run out of turn next. */
    static List<Waiting> waitingIn(EventLoop loop) {
        // What a worker does in answer shares nothing with other tasks, so it counts as part of the one that asked.
        loop.hearFromOthers();
        List<Waiting> waiting = loop.waiting();
        loop.realm().run.budget.chargeOverhead(waiting.size());
        return waiting;
    }

    private void close(Stage stage) {
        Attempt ended = Objects.requireNonNull(attempt);
        attempt = null;
        recorder.end();
        require(ended.answers.size() >= ended.planned.length);
        int[] answers = new int[ended.answers.size()];
        Arrays.setAll(answers, ended.answers::get);
        moves.add(new Chain.Move(ended.position, answers));
        // A repeated run counts too: it may complete a join that the first one left open.
        if (stage == proof.stage) {
            stage.footprints.add(ended.footprint);
        }
        if (ended.isNew) {
            stage.seen++;
            ended.footprint.chain.branch(ended.footprint.turn, ended.planned.length, answers, ended.options);
        }
    }

    /** Makes a chain of each job that a turn has left. */
    private List<Ready> start(Stage stage, Ready by, Footprint footprint, List<Job> jobs) {
        boolean isStudied = stage == proof.stage;
        names.retire(by.jobs, by.chain.family);
        if (isStudied) {
            recorder.digestEffects(footprint);
        }
        List<Newcomer> newcomers = new ArrayList<>();
        for (Job job : jobs) {
            Chain.Family family = new Chain.Family(footprint.turn, newcomers.size());
            List<Job> own = List.of(job);
            long contents = isStudied ? names.claim(own, family) : 0;
            newcomers.add(new Newcomer(own, family, contents, isStudied ? names.lastMet() : Set.of()));
        }
        List<Ready> started = new ArrayList<>();
        for (Newcomer each : newcomers) {
            // What it shares with its later siblings is known only once they have made their claims.
            Chain chain = stage.chain(each.family, each.contents + names.sharingOf(each.objects), moves);
            started.add(new Ready(each.jobs, chain));
            footprint.started.add(chain);
        }
        stage.aliased.addAll(names.aliased);
        stage.noteStarted(footprint);
        return started;
    }

    private void requireUnchangedLibrary() {
        require(!log.unrecorded(() -> names.isAnyInLibrary(recorder.changed())));
        recorder.changed().clear();
    }

    /** Ends the stage with jobs that make up the next one. */
    private void leaveFor(List<Job> jobs) {
        Stage stage = proof.stage;
        Footprint last = Objects.requireNonNull(attempt).footprint;
        close(stage);
        require(!last.touchesHost);
        names.forgetClaims();
        Map<NamedPlace, Long> values = log.unrecorded(() -> recorder.valuesLeft(stage.written));
        long knowledge = log.unrecorded(() -> names.claim(jobs, new Chain.Family(last.turn, 0)));
        long sequel = Hashes.mix(run.output.hash(), knowledge);
        requireUnchangedLibrary();
        stage.noteResult(new Stage.Result(List.copyOf(moves), sequel, values), last.turn);
        proof.noteRunIsThrough();
    }

    /** Ends the stage, after the program has ended as expected. */
    void finish() {
        require(attempt != null && attempt.footprint.isLast);
        int turn = Objects.requireNonNull(attempt).footprint.turn;
        close(proof.stage);
        proof.stage.noteResult(new Stage.Result(List.copyOf(moves), null, Map.of()), turn);
        proof.noteRunIsThrough();
    }

    @Override
    public int answer(@Nullable Phrase question, int options, int textbook) {
        require(attempt != null && !log.isMakingLazily());
        Attempt asking = Objects.requireNonNull(attempt);
        int asked = asking.answers.size();
        int answer = asked < asking.planned.length ? asking.planned[asked] : textbook;
        require(answer < options);
        asking.answers.add(answer);
        asking.options.add(options);
        return answer;
    }

    @Override
    public void betweenMicrotasks() {
        log.nextIsMicrotask();
    }

    @Override
    public void betweenTasks() {
        // The loop has a task that was not among its waiting jobs.
        throw Stop.dropped();
    }
}
