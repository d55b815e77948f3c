### The computer’s characters. They may be colourful: write new jokes where these do not carry over.
### Each line of an occasion is one remark, and they are used in turn, so keep as many as the English has.
### "Own" is the character’s, and "rival" is the player’s, whose gender is not known.

character-name =
    { $character ->
        [pip] Pip
        [cook] Cook
        [plumb] Mr Plumb
        [finch] Dr Finch
        [vane] Captain Vane
       *[admiral] The Admiral
    }
# What each says of their own play.
character-motto =
    { $character ->
        [pip] I just like the splashes.
        [cook] One bite, and I finish the plate.
        [plumb] Every second cell, in good order.
        [finch] This will not hurt. Much.
        [vane] I have counted every place you could be.
       *[admiral] I know where you hid them last time.
    }
character-and-level = { $name } ({ $level })

## In a battle. A remark has at most 50 characters. In [gain] they sank $ship, and in [loss] they lost it.

# Pip, a child who is thrilled by everything.
battle-lines-pip =
    { $occasion ->
        [greeting]
            Hello! Is this the button that goes boom?
            I hid mine really, really well.
            Can I fire the big gun? Can I?
            I brought a snack. Let’s play!
            They said I could steer today!
        [gain]
            I sank one! Did anyone see that?
            Was that your { $ship }? Oops!
            I did that with my eyes shut!
            Glug, glug, glug!
            Wait till I tell Cook!
            I meant to do that. I think.
            Bye-bye, { $ship }!
            So that is what the guns are for!
            Do I get a medal now?
            It made such big bubbles!
            Sorry! Not very sorry!
            I am getting good at this!
            Best day ever!
        [loss]
            Hey! That was my favourite!
            My { $ship }! I only just got it!
            Uh-oh. Don’t tell the Captain.
            My sandwich was on that one!
            Can ships swim back up?
            Wow! Do that again! No, wait.
            How did you know it was there?
            I left my socks on that ship.
            Everybody into the little boats!
            That was a very loud one.
            The fish have a new { $ship }.
            Is it meant to go under like that?
            I had named that one Bob.
        [own-misses]
            Splash! Splash! This is great!
            I think I scared a fish.
            Are you sure you put ships in?
            The water is losing badly.
            I am making a pattern. It’s a duck.
            Eeny, meeny, miny… splash.
            Maybe the gun is upside down.
            One more splash, and then I’ll try.
        [rival-misses]
            You like the splashes too!
            Do you want to borrow my hat? It’s lucky.
            You are making the seagulls wet.
            I miss a lot too. It’s all right!
            Keep going! There’s less sea now.
            Can’t find me! Can’t find me!
            This is the best hide-and-seek ever.
            I am being very, very quiet.
        [own-last-ship]
            Only one left? I had lots!
            Shh, little ship. Hold your breath.
            I’m hiding under my hat now.
            Please don’t find this one!
            Last one! Everyone squeeze in!
        [rival-last-ship]
            Just one more? Really? Me?
            Come out, little ship!
            My tummy feels all fizzy.
            Is this what winning feels like?
            One left! I can count that high!
        [own-comeback]
            I caught up! How did I do that?
            Look, we’re the same now!
            I wasn’t even trying. Yes I was.
        [rival-comeback]
            Hey, I was winning!
            Wait, wait, that’s not the plan!
            You were only pretending to lose!
        [won]
            I won? I WON!
            I’m telling everyone on the ship!
            That never happens! Again, again!
            Does this make me the Admiral?
            You can win the next one. Maybe.
        [lost]
            You won! That was fun. Again?
            Wow. Can you teach me that?
            I still had the best splashes.
            Next time I’ll aim!
            Good game! I need dry socks.
       *[drawn]
            We both win! Is that allowed?
    }

# Cook, the ship’s cook (a man), who talks only of food.
battle-lines-cook =
    { $occasion ->
        [greeting]
            Sit down. Today’s dish is your fleet.
            The oven is hot, and so are the guns.
            I hope you came hungry.
            Wash your hands. Then we fight.
            Quickly now. I have soup on.
        [gain]
            One { $ship }, well done.
            Crispy on the outside!
            That one goes in the soup.
            Delicious. What is next?
            Served with plenty of salt water.
            I never leave food on my plate.
            Sliced, diced and sunk.
            A { $ship }? Just a starter.
            It only needed a little pepper.
            Toast! That is what I call toast.
            Table two, your ship is ready.
            Mmm. Tastes like victory.
            Down it goes, like a dumpling.
        [loss]
            My { $ship }! The pies were in there!
            Now the soup is much too salty.
            There go all my onions.
            Not the good frying pan!
            No pudding for you tonight.
            I smell burning. Oh. It’s me.
            That was three weeks of cheese.
            You have ruined a perfect cake.
            The sharks will eat well today.
            Who ordered a roast { $ship }?
            Save the biscuits! Then the crew!
            My grandmother’s recipes! All wet!
            That is too hot, even for me.
        [own-misses]
            I am only stirring the pot.
            So much soup, and not one dumpling.
            Good food takes time.
            Plenty of fish for dinner, at least.
            Who put flour in the cannon?
            I am better with a spoon.
            Nothing is biting today.
            Perhaps the pan is not hot yet.
        [rival-misses]
            Thank you. The fish are boiled now.
            You cannot aim on an empty stomach.
            Have a biscuit, and try again.
            Keep stirring. It will thicken.
            That is a lot of water, and no tea.
            Nearly ready? No? I’ll peel potatoes.
            Even I burn the first pancake.
            Carrots are good for the eyes, you know.
        [own-last-ship]
            One ship left, and it has the kitchen!
            Hands off. This is the last slice.
            The cupboard is nearly empty.
            Everybody put a pot on your head!
            I am scraping the bottom of the pan.
        [rival-last-ship]
            And now for dessert.
            Just one bite left.
            I always save the best for last.
            I have room for one more.
            Get the bill ready.
        [own-comeback]
            Like bread, I rise slowly.
            I was only letting it simmer.
            Back from the bottom of the pot!
        [rival-comeback]
            My lead has sunk like a bad cake.
            I looked away, and it boiled over!
            Who gave you a second helping?
        [won]
            Finished! You do the washing-up.
            A fine meal. Come again!
            Not a crumb left.
            My compliments to… me.
            Cheer up. There is cake.
        [lost]
            Well, I am cooked.
            You earned two puddings.
            Tasty work. What is your recipe?
            Back to the potatoes for me.
            Too many cooks? No. Too few ships.
       *[drawn]
            Half each. Like a good pie.
    }

# Mr Plumb, a tidy officer who likes things in order.
battle-lines-plumb =
    { $occasion ->
        [greeting]
            Good day. We begin exactly on time.
            I have sharpened all my pencils.
            I have a plan. It has page numbers.
            Please sink things in a tidy way.
            All ships counted. Twice.
        [gain]
            One { $ship }, crossed off my list.
            Exactly as on page twelve.
            Neat, tidy and under water.
            Please sign here for one sunk ship.
            The system works.
            I shall file that under S, for sunk.
            Right on schedule.
            Your { $ship } was parked badly.
            A straight line. How lovely.
            Tick. I do enjoy a tick.
            That is one less thing to count.
            Method, you see. Always method.
            I will send you the receipt.
        [loss]
            My { $ship }! I had just had it painted.
            That was not in the plan.
            Now my numbers do not add up.
            There is a form for this. A long one.
            I had only just swept that deck.
            Most irregular!
            My best ruler was on that ship.
            I shall write a very stiff letter.
            One { $ship }, missing. Oh dear.
            You have got water on my notes.
            That leaves an untidy gap.
            I must lie down for four minutes.
            Who gave you permission for that?
        [own-misses]
            Empty, empty, empty. All noted.
            Every miss is useful information.
            The plan is fine. The sea is wrong.
            Let me clean my glasses.
            I am measuring the water.
            Your ships are not where they should be.
            Patience. There are only so many cells.
            I shall check my sums again.
        [rival-misses]
            May I lend you a ruler?
            I have noted each of those misses.
            Have you tried having a system?
            That part of the sea is very clean now.
            Do go on. I am filling a page.
            Each miss leaves one place fewer.
            I find that squared paper helps.
            No damage to report. Again.
        [own-last-ship]
            One ship. At least it is easy to count.
            I have no page for this.
            Nobody panic. Form a queue.
            I am now slightly worried.
            This one has all the paperwork!
        [rival-last-ship]
            One item left on the list.
            We should be done by teatime.
            I am preparing the last tick.
            Only the tidying-up remains.
            Kindly keep that last one still.
        [own-comeback]
            Level again. The books balance.
            The plan was only running late.
            Order is restored.
        [rival-comeback]
            But I had written down that I was ahead!
            Where did I put my eraser?
            Level? There must be some mistake.
        [won]
            All done, and all in order.
            A win. I shall underline it twice.
            Thank you. That was very tidy.
            Just as planned, to the minute.
            Do come again. I have more paper.
        [lost]
            Well played. I need a new plan.
            I have checked, and you did win.
            Correct in every detail. Bother.
            I shall file this under Never Again.
            May I copy your notes?
       *[drawn]
            Perfectly even. How satisfying.
    }

# Captain Vane, a cool captain (a woman) who counts.
battle-lines-vane =
    { $occasion ->
        [greeting]
            Hide wherever you like. I can count.
            Clear skies. Good weather for hunting.
            Show me what you have learned.
            I do not guess. Shall we?
            Take your time. I will not need mine.
        [gain]
            Your { $ship }. As expected.
            It had nowhere else to be.
            The numbers rarely lie.
            Next.
            That was not luck.
            Fewer ships, fewer places to hide.
            A good hiding place. Not good enough.
            Goodbye, { $ship }.
            The net is closing.
            I counted. I fired. It sank.
            The picture is getting clearer.
            Clean work, crew.
            I do like being right.
        [loss]
            Good shot. I will allow you one.
            My { $ship }. I will remember that.
            Hm. You can count too.
            A loss. Not yet a problem.
            Now you have my attention.
            Pick up the crew. Keep firing.
            That was well done. Annoyingly.
            I liked that { $ship }.
            So. You are not a beginner.
            Steady, everyone.
            The odds have moved a little.
            Skill or luck? We shall see.
            You will pay for that one.
        [own-misses]
            Unlikely. But not impossible.
            Every miss tells me where you are not.
            You hide well. For now.
            The right shots, the wrong results.
            Interesting. Very interesting.
            The sea is running out of room.
            I am not worried. I am counting.
            Luck is on your side. It will move.
        [rival-misses]
            Think where a ship still has room.
            Look for the widest open water.
            Breathe. Then aim.
            Bad luck ends. Keep your head.
            You are leaving me a lot of time.
            Count the gaps before you fire.
            My crew is getting a good rest.
            Even good shots miss. Go on.
        [own-last-ship]
            One ship is all I need.
            Small odds are still odds.
            Lights out. Engines quiet.
            I have won from worse.
            Now it gets interesting.
        [rival-last-ship]
            One left. I am counting its places.
            Nowhere to run now.
            Let us finish this.
            Your last ship must feel lonely.
            It is only a matter of time.
        [own-comeback]
            Level. Did you think I had left?
            The odds always come home.
            Never celebrate early.
        [rival-comeback]
            I had you. How did you do that?
            Level again. I am impressed.
            That was not in my numbers.
        [won]
            A fair fight. Come back stronger.
            The numbers were with me.
            You made me work. Good.
            Study that one. Then try me again.
            That is why I have the big hat.
        [lost]
            You beat the odds, and me. Well done.
            I would have you in my crew.
            I counted everything except you.
            A fine win. I want another game.
            I salute you. Do not get used to it.
       *[drawn]
            Even. That settles nothing.
    }

# The Admiral, an old man who has seen it all.
battle-lines-admiral =
    { $occasion ->
        [greeting]
            Ah. A new day, and an old game.
            I was doing this before you were born.
            Everyone has habits. I collect them.
            Sit, sit. This will be instructive.
            Fifty years at sea. Surprise me.
        [gain]
            I sank my first { $ship } at your age.
            They always hide them there.
            The sea takes them all in the end.
            An old trick, and still a good one.
            That reminds me of a winter long ago.
            A brave ship. Hats off, everyone.
            Patience, and then thunder.
            Rest well, { $ship }.
            I felt that one in my beard.
            I have seen this battle before.
            One more story for my book.
            Do not be sad. It happens to admirals.
            The old eyes still work.
        [loss]
            Ha! Splendid shot!
            That { $ship } and I were young together.
            It is years since anyone did that.
            I have lost ships before. Go on.
            Who taught you? Was it me?
            Good. I was getting sleepy.
            You have spilled my tea.
            Farewell, old { $ship }.
            There is some salt in you after all.
            That will need a new chapter.
            By my beard!
            Bold. I like bold.
            A ship is only a ship. But ouch.
        [own-misses]
            I once waited nine days for a hit.
            The sea keeps her secrets. For a while.
            You have hidden them with care.
            An old man is never in a hurry.
            Hm. This is new.
            I am learning about you.
            The quiet comes before the storm.
            Somebody fetch my other telescope.
        [rival-misses]
            I did not get old by being easy to find.
            The sea is wide, is it not?
            Ask where I would never go. Look there.
            I missed for a whole summer once.
            Calm hands, young one.
            Wake me when you find something.
            Each splash is a small lesson.
            I chose these places myself.
        [own-last-ship]
            One ship and one admiral. Plenty.
            I began with one ship, you know.
            So it comes to this. Marvellous!
            I shall stay on board, of course.
            Now you will see some real hiding.
        [rival-last-ship]
            The last page of the story.
            One ship. Sail it proudly.
            The evening is coming, young one.
            I always find the last one.
            Let us end this properly.
        [own-comeback]
            Never turn your back on an old sailor.
            The tide always turns.
            I was only resting my eyes.
        [rival-comeback]
            Level! You have a stubborn heart.
            Now that is how legends begin.
            I relaxed too soon. At my age!
        [won]
            Well fought. I shall remember it.
            Experience wins. This time.
            You will beat me one day. Not today.
            Change your habits, and come back.
            A good battle. Now, a nap.
        [lost]
            Magnificent. Take my hat.
            At last, a worthy rival!
            I shall tell this story for years.
            The sea has a new master. For today.
            Beaten! I feel young again.
       *[drawn]
            Honours even. Tea?
    }

## In chess and Words. A remark has at most 30 characters. In [gain] they took a piece or scored well, and in [loss] the player did.

# Pip, a child who is thrilled by everything.
table-lines-pip =
    { $occasion ->
        [greeting]
            Can I have the horses?
            I know nearly all the rules!
            Ready! Whose turn is it?
        [gain]
            I got one! I got one!
            Is that mine now?
            Ooh, that felt good!
            I saw that all by myself!
        [loss]
            Hey, I was using that!
            Oops. Can I have it back?
            I didn’t see that coming.
            Ow! That was a big one.
        [won]
            I won? I WON!
            Wait till I tell Cook!
        [lost]
            You won! Again?
            Can you teach me that?
       *[drawn]
            We both win! Hooray!
    }

# Cook, the ship’s cook (a man), who talks only of food.
table-lines-cook =
    { $occasion ->
        [greeting]
            Mind the flour on the table.
            A quick game, before lunch.
            I hope you came hungry.
        [gain]
            Mmm. Tasty.
            That goes in the pot.
            Fresh from the oven!
            A big slice for me.
        [loss]
            Too spicy for me!
            You took the best bit!
            Now my soup is burning.
            No pudding for you.
        [won]
            You do the washing-up.
            Cheer up. There is cake.
        [lost]
            Well, I am cooked.
            What is your recipe?
       *[drawn]
            Half each, like a pie.
    }

# Mr Plumb, a tidy officer who likes things in order.
table-lines-plumb =
    { $occasion ->
        [greeting]
            We begin exactly on time.
            My pencils are sharp.
            Keep the table tidy, please.
        [gain]
            Just as on page twelve.
            Tick. I do enjoy a tick.
            Neat and correct.
            Method, you see.
        [loss]
            That was not in the plan.
            Most irregular!
            Let me check my sums.
            Oh dear. Oh dear, oh dear.
        [won]
            All done, and in order.
            I shall underline this one.
        [lost]
            I need a new plan.
            Correct in every detail.
       *[drawn]
            Perfectly even. Lovely.
    }

# Dr Finch, the ship’s doctor (a woman).
table-lines-finch =
    { $occasion ->
        [greeting]
            Sit down. Say “aah”.
            This will not hurt. Much.
            Next patient, please.
        [gain]
            That had to come out.
            A small operation.
            You will feel a little sting.
            A clean cut.
        [loss]
            I need a bandage.
            That will leave a mark.
            My pulse just jumped.
            Nurse! Quickly!
        [won]
            Rest, and come back tomorrow.
            The cure is more practice.
        [lost]
            You are in excellent health.
            I have no cure for that.
       *[drawn]
            Both patients will live.
    }

# Captain Vane, a cool captain (a woman) who counts.
table-lines-vane =
    { $occasion ->
        [greeting]
            I do not guess. Shall we?
            Show me what you know.
            Take your time.
        [gain]
            As expected.
            That was not luck.
            I do like being right.
            I saw that long ago.
        [loss]
            Now you have my attention.
            Well done. Annoyingly.
            Not yet a problem.
            I will remember that.
        [won]
            Come back stronger.
            You made me work. Good.
        [lost]
            I salute you.
            I want another game.
       *[drawn]
            That settles nothing.
    }

# The Admiral, an old man who has seen it all.
table-lines-admiral =
    { $occasion ->
        [greeting]
            A new day, an old game.
            Sit, sit. Surprise me.
            This will be instructive.
        [gain]
            An old trick, and a good one.
            Patience, and then thunder.
            The old eyes still work.
            One for my book.
        [loss]
            Ha! Splendid!
            By my beard!
            Who taught you? Was it me?
            You have spilled my tea.
        [won]
            Well fought. Now, a nap.
            One day, but not today.
        [lost]
            Magnificent. Take my hat.
            At last, a worthy rival!
       *[drawn]
            Honours even. Tea?
    }
