<script lang="ts">
  import { fits, LONGEST_TEXT, type TextQuestion } from '$lib/dice/questions';

  interface Props {
    question: TextQuestion;
    text: string;
    onreply: (text: string) => void;
  }

  let { question, text = $bindable(), onreply }: Props = $props();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onreply(text);
  }
</script>

<form class="stack" onsubmit={submit}>
  <input
    aria-label={question.prompt}
    dir="auto"
    maxlength={LONGEST_TEXT}
    placeholder={question.optional ? 'Optional' : undefined}
    autocomplete="off"
    enterkeyhint="done"
    bind:value={text}
    onfocus={(event) => event.currentTarget.select()}
  />
  <div class="actions"><button class="primary" disabled={!fits(question, text)}>Done</button></div>
</form>
