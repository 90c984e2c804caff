/** Does one frame's work, and says whether it wants the next frame too. */
export type FrameTask = (now: number) => boolean;

const tasks = new Set<FrameTask>();
let requested = false;

/** Runs `task` once a frame until it is done. A task added within a frame still joins that frame. */
export function everyFrame(task: FrameTask): void {
  tasks.add(task);
  if (!requested) requestAnimationFrame(runTasks);
  requested = true;
}

export function stopFrames(task: FrameTask): void {
  tasks.delete(task);
}

function runTasks(now: number): void {
  for (const task of tasks) {
    try {
      if (!task(now)) tasks.delete(task);
    } catch (error) {
      // One broken board must not freeze the others.
      tasks.delete(task);
      reportError(error);
    }
  }
  requested = tasks.size > 0;
  if (requested) requestAnimationFrame(runTasks);
}
